import type { Attachment } from '../../src/agent/attachment.ts';
import { giveFile } from '../../src/browser/give-file.ts';
import { fold } from '../../src/page/words.ts';
import { lineageOf } from '../dom.ts';
import { accessibleName } from '../read/accessible-name.ts';
import { draftOf, elementOf } from '../read/ids.ts';

const FILE_INPUT = 'input[type=file]:enabled';

/** The file input that bears the name, or is the only one in a small box around the element. */
function inputFor(element: Element, name: string): HTMLInputElement | undefined {
  const all = [...(element.getRootNode() as Document).querySelectorAll<HTMLInputElement>(FILE_INPUT)];
  const named = all.filter((input) => fold(accessibleName(input, 'button')) === fold(name));
  const box = lineageOf(element)
    .slice(0, 3)
    .find((wrapper) => !wrapper.matches('body, html, form') && wrapper.querySelector(FILE_INPUT));
  const inputs = named.length > 0 ? named : all.filter((input) => box?.contains(input));
  return inputs.length === 1 ? inputs[0] : undefined;
}

function drop(element: Element, file: Attachment): boolean {
  const carrier = Object.assign(document.createElement('input'), { type: 'file' });
  giveFile.call(carrier, file);
  const dataTransfer = new DataTransfer();
  for (const each of carrier.files ?? []) dataTransfer.items.add(each);
  const isCancelled = (type: string): boolean =>
    !element.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true, composed: true }));
  isCancelled('dragenter');
  // A page accepts a drop by cancelling these.
  if (isCancelled('dragover')) return isCancelled('drop');
  isCancelled('dragleave');
  return false;
}

/** For a place that opens no file chooser. Returns why it takes no file, if so. */
export function offerFile(id: string, file: Attachment): string | undefined {
  const element = elementOf(id);
  if (!element) return 'is no longer on the page';
  const input = inputFor(element, draftOf(id)?.name ?? '');
  if (!input) return drop(element, file) ? undefined : 'was clicked, but did not ask for a file';
  const accepted = giveFile.call(input, file);
  return accepted && `takes only ${JSON.stringify(accepted)}`;
}
