import { siteOf } from '../../page/site.ts';
import { type Entry, has, type Snapshot } from '../../page/snapshot.ts';
import { closest, inside } from '../../page/structure.ts';
import { wordsOf } from '../../page/words.ts';
import { isPager } from '../../tools/table/pager.ts';
import { type Step, targetOf } from '../step.ts';
import type { Provenance } from './provenance.ts';

export interface Risk {
  level: 'looks' | 'changes' | 'grave';
  /** Finishes the sentence "Tiller asks because this …". */
  reason: string;
}

const LOOKS: Risk = { level: 'looks', reason: 'only looks' };
const CHANGES: Risk = { level: 'changes', reason: 'may change something' };
const grave = (reason: string): Risk => ({ level: 'grave', reason });

const GRAVE_WORDS =
  /\b(submit|send|pay|buy|purchase|order|checkout|check out|book|donate|transfer|delete|remove|erase|destroy|discard|trash|empty|wipe|revoke|deactivate|terminate|unsubscribe|subscribe|publish|post|share|confirm|approve|authori[sz]e|merge|cancel \w+|close account|(ab)?senden|loschen|kaufen|bestellen|bezahlen|envoyer|supprimer|payer|acheter|enviar|eliminar|borrar|pagar|comprar|excluir|invia|elimina|verwijder\w*)\b|удалить|отправить|оплатить|删除|发送|支付|提交|削除|送信|購入|حذف|إرسال/;
const ACTION_IN_URL =
  /\b(log ?(out|off)|sign ?(out|off)|delete|remove|destroy|unsubscribe|revoke|cancel|confirm|approve|accept|reject|activate|deactivate|disable|enable|toggle|reset|vote|like|(un)?follow|add to cart|buy|pay|send|transfer|\w*token|csrf|xsrf|\w*nonce|sesskey|sectok|signature)\b/;
const MOVING_KEYS = /^(Escape|Tab|Shift\+Tab|PageUp|PageDown)$/i;

const spaced = (text: string): string => wordsOf(text.replace(/([a-z])([A-Z])/g, '$1 $2')).join(' ');

/** The address of the frame that an element is in. A frame with none of its own belongs to its parent. */
export function addressOf(page: Snapshot, entry?: Entry): string {
  return closest(entry, ({ role, href }) => role === 'document' && !href?.startsWith('about:'))?.href ?? page.url;
}

function soundsGrave(entry: Entry): boolean {
  return [entry.name, ...(entry.aliases ?? [])].some((name) => GRAVE_WORDS.test(spaced(name)));
}

function looksLikeAction(url: string): boolean {
  const { pathname, search, hash } = new URL(url);
  return ACTION_IN_URL.test(
    spaced((pathname + search + (hash.includes('/') ? hash : '')).replace(/%[\da-f]{2}/gi, ' ')),
  );
}

function classifyLink(page: Snapshot, link: Entry, href: string): Risk {
  const isPlain = /^(https?|file):/.test(href) && URL.canParse(href) && !has(link, 'acts') && !looksLikeAction(href);
  if (!isPlain) return soundsGrave(link) ? grave('may be hard to undo') : CHANGES;
  // A short label that starts with such a verb is a command. An article's title may hold the same word.
  const words = wordsOf(link.name);
  if (words.length <= 3 && GRAVE_WORDS.test(words[0] ?? '')) return CHANGES;
  return siteOf(href) === siteOf(page.url) ? LOOKS : { level: 'changes', reason: 'leaves this site' };
}

function classifyClick(page: Snapshot, entry: Entry): Risk {
  if (has(entry, 'submits'))
    return has(entry, 'searches') && !has(entry, 'posts') && !soundsGrave(entry) ? LOOKS : grave('sends a form');
  const opens = entry.role === 'tab' || has(entry, 'discloses') || isPager(entry);
  if (entry.href && !(opens && has(entry, 'acts') && /#!?$|^javascript:/.test(entry.href)))
    return classifyLink(page, entry, entry.href);
  const parts = entry.children ? inside(page, entry) : [];
  if ([entry, ...parts].some(soundsGrave)) return grave('may be hard to undo');
  // In a wizard, "Next" sends what was entered.
  return opens && !has(entry, 'posts') && !has(entry, 'edited') ? LOOKS : CHANGES;
}

function classifyText(page: Snapshot, field: Entry, text: string, submit: boolean, provenance: Provenance): Risk {
  if (has(field, 'secret')) return grave('fills in a secret');
  const source = provenance.sourceOf(text, siteOf(addressOf(page, field)));
  if (source === 'carried') return grave('may carry text from another site');
  if (has(field, 'searches') && source === 'known' && !(submit && has(field, 'posts'))) return LOOKS;
  return submit ? grave('sends a form') : CHANGES;
}

function classifyAddress(page: Snapshot, url: string, provenance: Provenance): Risk {
  const link = page.entries.find(({ href, role }) => href === url && role !== 'document');
  if (link) return classifyLink(page, link, url);
  if (!URL.canParse(url) || !provenance.userGave(url))
    return grave('opens an address that is neither in your goal nor on the page');
  return looksLikeAction(url) ? CHANGES : LOOKS;
}

/** The switch has no default, so a verb without a class does not compile. */
export function classify(page: Snapshot, step: Step<Entry>, provenance: Provenance): Risk {
  switch (step.action) {
    case 'read':
    case 'note':
    case 'ask':
    case 'done':
    case 'fail':
    case 'scroll':
    case 'hover':
    case 'back':
    case 'handover':
    case 'summarise':
    case 'filter':
    case 'sort':
    case 'count':
    case 'sum':
    case 'average':
    case 'least':
    case 'greatest':
    case 'save':
      return LOOKS;
    // The clicks and the typing that these two lead to pass the gate themselves.
    case 'extract':
    case 'fill':
      return LOOKS;
    case 'each':
      return grave('acts on every row that is listed');
    case 'compare':
      return grave('reads the tabs that are listed');
    case 'click':
      return classifyClick(page, step.target);
    case 'type':
      return classifyText(page, step.target, step.text, step.submit === true, provenance);
    case 'select': {
      // A custom list is searched by typing the option, and a menu's option is a command.
      const risk = step.target.options ? CHANGES : classifyText(page, step.target, step.option, false, provenance);
      if (GRAVE_WORDS.test(spaced(step.option)) || (step.target.role === 'button' && soundsGrave(step.target)))
        return grave('may be hard to undo');
      return risk.level === 'looks' ? CHANGES : risk;
    }
    case 'check':
      return has(step.target, 'submits') ? grave('sends a form') : CHANGES;
    case 'drag':
      return soundsGrave(step.to) ? grave('may be hard to undo') : CHANGES;
    case 'press': {
      if (MOVING_KEYS.test(step.key)) return LOOKS;
      const field = targetOf(step) ?? page.entries.find((entry) => has(entry, 'focused'));
      if (
        /^enter$/i.test(step.key) &&
        field &&
        has(field, 'searches') &&
        !has(field, 'posts') &&
        !has(field, 'submits')
      )
        return LOOKS;
      // Any other key may be a shortcut, or press the button that has the focus.
      return /^(Arrow\w+|Home|End)$/i.test(step.key) ? CHANGES : grave('may send or delete something');
    }
    case 'open':
      return classifyAddress(page, step.url, provenance);
    case 'switch':
      return grave('reads another of your tabs');
    case 'dialog':
      return step.accept ? grave('accepts a dialog') : LOOKS;
    case 'upload':
      return grave('uploads a file');
    case 'use':
      return grave('calls a tool');
  }
}
