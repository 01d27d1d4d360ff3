import pTimeout from 'p-timeout';
import browser from 'webextension-polyfill';
import { type DocumentTree, documentOf, type PageNode } from '../page/snapshot.ts';
import { Frame, Interrupted, type Race, unlessInterrupted } from './frame.ts';
import { listenUntil } from './listen-until.ts';

const MAX_FRAMES = 30;
const GREETING_MS = 400;
const CHILD_READ_MS = 10_000;
/** A frame that did not answer, such as another extension's, is left alone for this long. */
const SILENCE_MS = 2000;

function framesIn(node: PageNode): PageNode[] {
  return node.role === 'iframe' ? [node] : (node.children?.flatMap(framesIn) ?? []);
}

/** The documents of one tab, read as one tree. */
export class Frames {
  readonly #tabId: number;
  readonly #race: Race;
  #top?: Frame;
  /** By the id of the element that holds each. */
  readonly #children = new Map<string, Frame>();
  readonly #byDocument = new Map<string, Frame>();
  readonly #silentUntil = new Map<string, number>();
  readonly #greetings = new Map<string, (frameId: number | undefined) => void>();

  constructor(tabId: number, signal: AbortSignal, race: Race) {
    this.#tabId = tabId;
    this.#race = race;
    listenUntil(signal, chrome.runtime.onMessage, (message, sender) => {
      if (sender.tab?.id === tabId) this.#greetings.get(message?.nonce)?.(sender.frameId);
    });
    signal.addEventListener('abort', () => {
      for (const frame of this.all) frame.close();
    });
  }

  get all(): Frame[] {
    return [this.#top, ...this.#children.values()].filter((frame): frame is Frame => frame?.alive === true);
  }

  async top(): Promise<Frame> {
    if (this.#top?.alive) return this.#top;
    await this.#race(this.#inject(false));
    this.#top = new Frame(this.#tabId, 0, this.#race);
    return this.#top;
  }

  of(id: string): Frame {
    const frame = this.#byDocument.get(documentOf(id));
    if (!frame) throw new Interrupted();
    return frame;
  }

  async read(): Promise<DocumentTree> {
    for (const map of [this.#children, this.#byDocument]) {
      for (const [key, frame] of map) if (!frame.alive) map.delete(key);
    }
    let injection: Promise<unknown> | undefined;
    let count = 0;
    const read = async (frame: Frame): Promise<DocumentTree> => {
      const tree = await frame.call('read');
      tree.root.href = tree.url;
      this.#byDocument.set(documentOf(tree.root.id), frame);
      const holders = framesIn(tree.root).filter(() => ++count <= MAX_FRAMES);
      await Promise.all(holders.map((holder) => readInto(holder, frame).catch(unlessInterrupted)));
      return tree;
    };
    const readInto = async (holder: PageNode, parent: Frame): Promise<void> => {
      if (!this.#children.has(holder.id) && (this.#silentUntil.get(holder.id) ?? 0) < performance.now()) {
        // One frame that never loads would hold up the injection's answer, though the others have the script.
        injection ??= pTimeout(
          this.#inject(true).catch(() => {}),
          { milliseconds: GREETING_MS, message: false },
        );
        await injection;
        await this.#greet(parent, holder.id);
      }
      const child = this.#children.get(holder.id);
      const tree = child && (await pTimeout(read(child), { milliseconds: CHILD_READ_MS, message: false }));
      if (tree) holder.children = [tree.root];
    };
    return read(await this.top());
  }

  async #greet(parent: Frame, id: string): Promise<void> {
    const nonce = crypto.randomUUID();
    const answer = new Promise<number | undefined>((resolve) => this.#greetings.set(nonce, resolve));
    await parent.call('greetFrame', id, nonce);
    const frameId = await pTimeout(answer, { milliseconds: GREETING_MS, message: false });
    this.#greetings.delete(nonce);
    if (frameId)
      this.#children.set(
        id,
        Object.assign(new Frame(this.#tabId, frameId, this.#race), { owner: { frame: parent, id } }),
      );
    else this.#silentUntil.set(id, performance.now() + SILENCE_MS);
  }

  #inject(allFrames: boolean): Promise<unknown> {
    return browser.scripting.executeScript({
      target: { tabId: this.#tabId, allFrames },
      files: ['content.js'],
      injectImmediately: true,
    });
  }
}
