import pTimeout from 'p-timeout';
import type { Attachment } from '../../agent/attachment.ts';
import type { Entry } from '../../page/snapshot.ts';
import { isControl } from '../../page/structure.ts';
import { quote } from '../../page/words.ts';
import { giveFile } from '../give-file.ts';
import { clickOn, reach } from '../pointer.ts';
import { watchTab } from '../settle.ts';
import { type Hands, refuse } from './hands.ts';

/** A page may ask its server for leave before it opens the chooser. */
const CHOOSER_MS = 1500;
/** A page reads a file before it shows it, and gives no sign meanwhile. */
const READING_MS = 400;

/** Catches the file chooser that a click opens, since its input may be hidden or never be added to the page. */
async function answerChooser(hands: Hands, entry: Entry, file: Attachment): Promise<boolean> {
  const { tab } = hands;
  const { devtools } = tab;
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
    const milliseconds = isControl(entry) ? Math.max(hands.patienceMs, CHOOSER_MS) : CHOOSER_MS;
    const { backendNodeId, session } =
      (await pTimeout(opened, { milliseconds, message: false, signal: tab.signal })) ?? {};
    if (!backendNodeId) return false;
    const { object } = await devtools.send('DOM.resolveNode', { backendNodeId }, session);
    const call = {
      objectId: object.objectId,
      functionDeclaration: String(giveFile),
      arguments: [{ value: file }],
      returnByValue: true,
    };
    const { result, exceptionDetails } = await tab.race(devtools.send('Runtime.callFunctionOn', call, session));
    if (exceptionDetails) refuse(entry, 'did not take the file');
    if (result.value) refuse(entry, `takes only ${quote(result.value)}`);
    return true;
  } finally {
    listening.abort();
    await devtools.sendToAllFrames('Page.setInterceptFileChooserDialog', { enabled: false });
  }
}

export async function upload(hands: Hands, entry: Entry, file: Attachment): Promise<unknown> {
  const { tab } = hands;
  if (tab.devtools.attached && (await answerChooser(hands, entry, file))) return hands.settle({ quietMs: READING_MS });

  await reach(hands, entry);
  const settle = await watchTab(tab);
  const problem = await tab.frames.of(entry.id).call('offerFile', entry.id, file);
  if (problem) refuse(entry, problem);
  const { changed } = await settle({ expectMs: CHOOSER_MS, quietMs: READING_MS });
  return changed || refuse(entry, 'did not take the file');
}
