import type { Activity } from '../../src/browser/content-api.ts';
import { quote } from '../../src/page/words.ts';
import { lineageOf, shadowRoots } from '../dom.ts';
import { accessibleName } from '../read/accessible-name.ts';
import { isSecret } from '../read/secrets.ts';
import { editedForms, formOf } from '../read/state.ts';
import { isShown } from '../read/visibility.ts';

const EFFECT_EVENTS = [
  'input',
  'change',
  'submit',
  'reset',
  'invalid',
  'toggle',
  'scroll',
  'hashchange',
  'copy',
  'drop',
  'play',
  'pause',
];
const LOADING =
  '[aria-busy=true], [role=progressbar]:not([aria-valuenow]), progress:not([value]), [class*=spinner i], .loading, .is-loading';
const LOADING_TEXT = /^\s*(loading|searching|saving|sending|submitting|processing|please wait)\b.{0,30}(…|\.\.\.)\s*$/i;
const TIME = /\d+(:\d\d)+|\d+ ?(s|secs?|seconds?)\b/;
const MOVES = /opacity|transform|translate|scale|height|width|top|left|right|bottom|margin/i;
/** A node that changes this often between actions, or `ENDLESS` times in one, is a clock or a ticker. */
const RESTLESS = 2;
const ENDLESS = 12;

export const pointer = { x: -1, y: -1 };
let acting = false;
let touched = false;
let changed = false;
let dropped = false;
/** The first field for which the browser held a form back. Null once a form has been sent. */
let invalid: Event | null | undefined;
let changedAt = performance.now();
let loadingBefore = new Set<Element>();
let loadingTexts: Node[] = [];
let changesInAction = new WeakMap<Node, number>();
const changesAtRest = new WeakMap<Node, number>();

export function markEffect(happened = true): void {
  changed = happened;
  changedAt = performance.now();
}

/** Only the digits of a time have changed, and by no more than a tick would change them. */
function isTick({ type, target, oldValue, addedNodes, removedNodes }: MutationRecord): boolean {
  const [added, removed] = [addedNodes[0], removedNodes[0]];
  const swapped = added instanceof Text && removed instanceof Text && [removed.data, added.data];
  const [before, after] = type === 'characterData' ? [oldValue, target.textContent] : swapped || [];
  if (
    !before ||
    !after ||
    after.length > 80 ||
    !TIME.test(after) ||
    before.replace(/\d+/g, '') !== after.replace(/\d+/g, '')
  )
    return false;
  const seconds = (text: string): number =>
    (TIME.exec(text)?.[0].match(/\d+/g) ?? []).reduce((sum, part) => sum * 60 + Number(part), 0);
  return Math.abs(seconds(after) - seconds(before)) <= 1;
}

const observer = new MutationObserver((records) => {
  const counts = acting ? changesInAction : changesAtRest;
  const real = records.filter(
    (record) => (record.addedNodes[0] ?? record.removedNodes[0])?.nodeName !== 'TILLER-HIGHLIGHT' && !isTick(record),
  );
  for (const target of new Set(real.map((record) => record.target))) {
    const count = (counts.get(target) ?? 0) + 1;
    counts.set(target, count);
    if (count > ENDLESS) continue;
    const restless = (changesAtRest.get(target) ?? 0) >= RESTLESS && !target.contains(document.activeElement);
    if (!restless) markEffect();
  }
  if (!acting || real.length > 100) return;
  const added = real.flatMap((record) =>
    record.type === 'characterData' ? [record.target] : [...record.addedNodes].slice(0, 5),
  );
  loadingTexts.push(...added.filter((node) => node.childNodes.length < 4 && LOADING_TEXT.test(node.textContent ?? '')));
});

function observeAll(): void {
  for (const root of shadowRoots) if (!root.isConnected) shadowRoots.delete(root);
  for (const root of [document, ...shadowRoots]) {
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterDataOldValue: true });
  }
}

function loadingSigns(): Element[] {
  return [...document.querySelectorAll(LOADING)].filter(isShown);
}

function isAnimating(): boolean {
  const animations = [document, ...shadowRoots].flatMap((root) => root.getAnimations());
  return animations.some(({ playState, effect }) => {
    if (playState !== 'running' || !(effect instanceof KeyframeEffect) || !effect.target || effect.pseudoElement)
      return false;
    if (Number(effect.getComputedTiming().endTime) > 1500 || !effect.target.textContent?.trim()) return false;
    return effect.getKeyframes().some((frame) => Object.keys(frame).some((property) => MOVES.test(property)));
  });
}

export function listen(signal: AbortSignal): void {
  const options = { capture: true, passive: true, signal };
  const onEffect = (event: Event): void => {
    if (event.type !== 'drop') markEffect();
    dropped ||= event.type === 'drop';
    if (event.type === 'invalid' && invalid === undefined) invalid = event;
    if (event.type === 'submit') invalid = null;
    const target = event.composedPath()[0];
    const form = target instanceof Element && formOf(target);
    if (form && acting && event.type === 'input') editedForms.add(form);
    if (form && /submit|reset/.test(event.type)) editedForms.delete(form);
  };
  for (const type of EFFECT_EVENTS) addEventListener(type, onEffect, options);
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, (event) => (touched ||= event.isTrusted && !acting), options);
  addEventListener('pointermove', ({ clientX: x, clientY: y }) => Object.assign(pointer, { x, y }), options);
  observeAll();
  signal.addEventListener('abort', () => observer.disconnect());
}

export function watch(): void {
  observeAll();
  observer.takeRecords();
  acting = true;
  loadingBefore = new Set(loadingSigns());
  loadingTexts = [];
  dropped = false;
  invalid = undefined;
  changesInAction = new WeakMap();
  markEffect(false);
}

export function rest(): void {
  acting = false;
}

function whyInvalid(field: Element): string {
  // The browser's own message may quote the value.
  const cause = isSecret(field) ? 'it is invalid' : (field as HTMLInputElement).validationMessage;
  return `${quote(accessibleName(field, 'textbox'))}: ${cause}`;
}

export function activity(): Activity {
  const saysLoading = (node: Node): boolean =>
    node.isConnected && LOADING_TEXT.test(node.textContent ?? '') && lineageOf(node).slice(0, 1).some(isShown);
  const loading = loadingTexts.some(saysLoading) || loadingSigns().some((sign) => !loadingBefore.has(sign));
  const moving = isAnimating() ? 'animating' : null;
  return {
    changed,
    dropped,
    invalid: invalid?.target instanceof Element ? whyInvalid(invalid.target) : undefined,
    quietMs: performance.now() - changedAt,
    busy: loading ? 'loading' : moving,
    parsed: document.readyState !== 'loading',
  };
}

export function wasTouched(): boolean {
  const result = touched;
  touched = false;
  return result;
}
