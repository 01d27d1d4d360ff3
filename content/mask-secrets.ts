import { shadowRoots } from './dom.ts';
import { isSecret } from './read/secrets.ts';

let masks: Animation[] = [];

/** Blanks secret fields for a screenshot. An animation does that without a change that the page could see or undo. */
export function maskSecrets(on: boolean): void {
  for (const mask of masks) mask.cancel();
  const fields = on ? [document, ...shadowRoots].flatMap((root) => [...root.querySelectorAll('input, textarea')]) : [];
  const black = { filter: 'brightness(0) drop-shadow(0 0 0 black)', backgroundColor: 'black' };
  masks = fields.filter(isSecret).map((field) => field.animate([black, black], { duration: 60_000 }));
}
