import pTimeout from 'p-timeout';
import type { Attachment } from '../../agent/attachment.ts';
import type { Entry } from '../../page/snapshot.ts';
import { quote } from '../../page/words.ts';
import { clickOn } from '../pointer.ts';
import { type Hands, refuse } from './hands.ts';

/** Runs in the page, on its file input. Returns the accepted types if the file is not one of them. */
function giveFile(this: HTMLInputElement, { name, type, base64 }: Attachment): string | undefined {
  const accepted = this.accept
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const fits = (kind: string): boolean =>
    kind.startsWith('.') ? name.toLowerCase().endsWith(kind) : type.startsWith(kind.replace(/\*.*/, ''));
  if (accepted.length > 0 && !accepted.some(fits)) return this.accept;
  const transfer = new DataTransfer();
  if (this.multiple) for (const file of this.files ?? []) transfer.items.add(file);
  transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name, { type }));
  this.files = transfer.files;
  for (const event of ['input', 'change']) this.dispatchEvent(new Event(event, { bubbles: true, composed: true }));
  return undefined;
}

/** Catches the file chooser that a click opens, since its input may be hidden or never be added to the page. */
export async function upload(hands: Hands, entry: Entry, file: Attachment): Promise<void> {
  const { devtools } = hands.tab;
  if (!devtools.attached)
    refuse(entry, "can't take a file, because Chrome does not let Tiller answer a file chooser on this page");
  const listening = new AbortController();
  const opened = new Promise<{ backendNodeId?: number; session?: string }>((resolve) => {
    devtools.on(
      'Page.fileChooserOpened',
      ({ backendNodeId }, session) => resolve({ backendNodeId, session }),
      listening.signal,
    );
  });
  try {
    await devtools.sendToAllFrames('Page.setInterceptFileChooserDialog', { enabled: true });
    await clickOn(hands, entry);
    const chooser = await pTimeout(opened, {
      milliseconds: hands.patienceMs,
      message: false,
      signal: hands.tab.signal,
    });
    if (!chooser?.backendNodeId) refuse(entry, 'was clicked, but did not ask for a file');
    const { object } = await devtools.send(
      'DOM.resolveNode',
      { backendNodeId: chooser.backendNodeId },
      chooser.session,
    );
    const call = {
      objectId: object.objectId,
      functionDeclaration: String(giveFile),
      arguments: [{ value: file }],
      returnByValue: true,
    };
    const { result, exceptionDetails } = await hands.tab.race(
      devtools.send('Runtime.callFunctionOn', call, chooser.session),
    );
    if (exceptionDetails) refuse(entry, 'did not take the file');
    if (result.value) refuse(entry, `takes only ${quote(result.value)}`);
  } finally {
    listening.abort();
    await devtools.sendToAllFrames('Page.setInterceptFileChooserDialog', { enabled: false });
  }
  await hands.settle();
}
