import { surfaceOf } from './act/aim.ts';
import { boxOf, lineageOf } from './dom.ts';

const MARGIN = 4;
const STYLE = `all: initial; position: fixed; pointer-events: none; box-sizing: border-box; border-radius: 6px;
  border: 2px solid #0d9488; box-shadow: 0 0 0 4px #2dd4bf66; background: #2dd4bf1a`;

let ring: HTMLElement | undefined;

export function highlight(id?: string): void {
  ring?.remove();
  const surface = id && surfaceOf(id);
  if (!surface) return;
  lineageOf(surface)[0]?.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });

  const own = document.createElement('tiller-highlight');
  // Styles change inside a shadow root, where they are not taken for an action's effect.
  const box = own.attachShadow({ mode: 'closed' }).appendChild(document.createElement('div'));
  box.style.cssText = STYLE;
  // A popover lies in the top layer, above modal dialogs too.
  box.popover = 'manual';
  document.documentElement.append(own);
  box.showPopover();
  ring = own;

  const follow = (): void => {
    const { x, y, width, height } = boxOf(surface);
    Object.assign(box.style, {
      left: `${x - MARGIN}px`,
      top: `${y - MARGIN}px`,
      width: `${width + 2 * MARGIN}px`,
      height: `${height + 2 * MARGIN}px`,
    });
    if (own.isConnected) requestAnimationFrame(follow);
  };
  follow();
}
