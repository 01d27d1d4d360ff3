import type { Frame } from './frame.ts';
import type { Tab } from './tab.ts';

/** Windows virtual-key codes, by which Chromium decides a key's default action and pages read `keyCode`. */
const NAMED_KEYS = new Map(
  Object.entries({
    Backspace: 8,
    Tab: 9,
    Enter: 13,
    Escape: 27,
    PageUp: 33,
    PageDown: 34,
    End: 35,
    Home: 36,
    ArrowLeft: 37,
    ArrowUp: 38,
    ArrowRight: 39,
    ArrowDown: 40,
    Insert: 45,
    Delete: 46,
    ...Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`F${index + 1}`, 112 + index])),
  }),
);
const SPELLINGS: Record<string, string> = {
  esc: 'escape',
  return: 'enter',
  del: 'delete',
  up: 'arrowup',
  down: 'arrowdown',
  left: 'arrowleft',
  right: 'arrowright',
};
const MODIFIERS: Record<string, number> = { alt: 1, control: 2, ctrl: 2, meta: 4, cmd: 4, shift: 8 };

export interface Key {
  key: string;
  modifiers?: number;
}

/** Reads a DOM key name, in any letter case and with modifiers, such as `Control+Enter`. */
export function parseKey(chord: string): Key | undefined {
  const parts = chord.split(/\+(?=.)/);
  const last = parts.pop() ?? '';
  const bits = parts.map((part) => MODIFIERS[part.toLowerCase()]);
  const wanted = SPELLINGS[last.toLowerCase()] ?? last.toLowerCase();
  const named = wanted === 'space' ? ' ' : [...NAMED_KEYS.keys()].find((name) => name.toLowerCase() === wanted);
  const key = [...last].length === 1 ? last : named;
  if (!key || bits.includes(undefined)) return undefined;
  return { key, modifiers: bits.reduce((all: number, bit = 0) => all | bit, 0) };
}

export async function pressKey(
  tab: Tab,
  frame: Frame,
  { key, modifiers = 0 }: Key,
  commands?: string[],
): Promise<void> {
  if (!tab.devtools.attached) return frame.call('simulateKey', key);
  const named = NAMED_KEYS.get(key);
  const plain = /^[a-z\d ]$/i.test(key);
  const prefix = /\d/.test(key) ? 'Digit' : 'Key';
  const code = named ? key : (key === ' ' && 'Space') || (plain ? prefix + key.toUpperCase() : '');
  const event = { key, code, modifiers, windowsVirtualKeyCode: named ?? (plain ? key.toUpperCase().charCodeAt(0) : 0) };
  const character = key === 'Enter' ? '\r' : (!named && key) || undefined;
  // With any modifier but Shift it is a shortcut, and types nothing.
  const text = modifiers & ~8 ? undefined : character;
  await tab.race(
    Promise.all([
      tab.devtools.send('Input.dispatchKeyEvent', { ...event, type: text ? 'keyDown' : 'rawKeyDown', text, commands }),
      tab.devtools.send('Input.dispatchKeyEvent', { ...event, type: 'keyUp' }),
    ]),
  );
}

/** Replaces the selection at once, as an input method does. */
export async function insertText(tab: Tab, frame: Frame, text: string): Promise<void> {
  if (!tab.devtools.attached) return frame.call('simulateText', text);
  if (text) await tab.race(tab.devtools.send('Input.insertText', { text }));
  else await pressKey(tab, frame, { key: 'Backspace' });
}

/** Editors keep a selection of their own, which only their shortcut reliably sets. */
export function selectAll(tab: Tab, frame: Frame): Promise<void> {
  const modifiers = MODIFIERS[navigator.userAgent.includes('Mac') ? 'meta' : 'control'];
  return tab.devtools.attached ? pressKey(tab, frame, { key: 'a', modifiers }, ['selectAll']) : Promise.resolve();
}
