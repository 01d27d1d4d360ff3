import browser from 'webextension-polyfill';
import type { Attachment } from '../agent/attachment.ts';
import type { Action } from '../agent/browser.ts';
import { type Entry, has } from '../page/snapshot.ts';
import { quote } from '../page/words.ts';
import { unlessInterrupted } from './frame.ts';
import { pressKey } from './keyboard.ts';
import { watchTab } from './settle.ts';
import { check, click, hover, press, scroll } from './verbs/click.ts';
import { drag } from './verbs/drag.ts';
import { type Hands, refuse } from './verbs/hands.ts';
import { select } from './verbs/select.ts';
import { type } from './verbs/type.ts';
import { upload } from './verbs/upload.ts';

const NAVIGATION_START_MS = 1000;

/** Does one action in one tab. Returns a remark for the planner, if there is one, and throws a `StepFailure`. */
export async function perform(
  hands: Hands,
  action: Exclude<Action, { action: 'switch' }>,
  files: Attachment[],
): Promise<unknown> {
  const { tab } = hands;
  if (tab.dialog && action.action !== 'dialog')
    refuse(`the dialog ${quote(tab.dialog.message)}`, 'must be accepted or dismissed first');

  switch (action.action) {
    case 'click':
      return click(hands, action.target);
    case 'hover':
      return hover(hands, action.target);
    case 'check':
      return check(hands, action.target, action.checked);
    case 'select':
      return select(hands, action.target, action.option);
    case 'drag':
      return drag(hands, action.target, action.to);
    case 'press':
      return press(hands, action.key, action.target);
    case 'scroll':
      return scroll(hands, action.direction, action.target);
    case 'type': {
      const remark = await type(hands, action.target, action.text, action.submit === true);
      return action.submit ? submit(hands, action.target) : remark;
    }
    case 'upload': {
      const file = files.find(({ name, path = name }) => path === action.file);
      return upload(hands, action.target, file ?? refuse(quote(action.file), 'is not among the attached files'));
    }
    case 'open':
      if (!/^https?:\/\//i.test(action.url) || !URL.canParse(action.url))
        refuse(quote(action.url), 'is not a web address');
      await browser.tabs.update(tab.id, { url: action.url });
      return hands.settle({ expectMs: NAVIGATION_START_MS });
    case 'back':
      return back(hands);
    case 'dialog':
      return answerDialog(hands, action.accept, action.text);
  }
}

async function submit({ tab, patienceMs }: Hands, field: Entry): Promise<void> {
  const settle = await watchTab(tab);
  await pressKey(tab, tab.frames.of(field.id), { key: 'Enter' }).catch(unlessInterrupted);
  // A search that answers while one types has nothing left to do on Enter.
  const searches = has(field, 'searches');
  const { changed, invalid } = await settle({ expectMs: searches ? NAVIGATION_START_MS : patienceMs });
  if (invalid) refuse(field, `took the text, but the form was not sent, because of ${invalid}`);
  if (!changed && !searches) refuse(field, 'took the text, but Enter did not submit it');
}

async function back({ tab, settle }: Hands): Promise<unknown> {
  const noPage = (): never => refuse('this tab', 'has no page to go back to');
  if (!tab.devtools.attached)
    return browser.tabs.goBack(tab.id).then(() => settle({ expectMs: NAVIGATION_START_MS }), noPage);
  // Unlike `tabs.goBack`, this does not skip pages that the user never touched.
  const { currentIndex, entries } = await tab.devtools.send('Page.getNavigationHistory');
  const previous = entries[currentIndex - 1];
  if (!previous || !/^(https?|file):/.test(previous.url)) return noPage();
  await tab.devtools.send('Page.navigateToHistoryEntry', { entryId: previous.id });
  return settle({ expectMs: NAVIGATION_START_MS });
}

async function answerDialog({ tab, settle, patienceMs }: Hands, accept: boolean, text?: string): Promise<unknown> {
  const deadline = performance.now() + patienceMs;
  while (!tab.dialog && performance.now() < deadline) await tab.pause(30);
  if (!tab.dialog) refuse('no dialog', 'is open');
  const promptText = text ?? tab.dialog.suggestion;
  tab.dialog = undefined;
  await tab.devtools.send('Page.handleJavaScriptDialog', { accept, promptText });
  return settle();
}
