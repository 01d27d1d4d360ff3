import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';

import { listenUntil } from './listen-until.ts';

type Commands = ProtocolMapping.Commands;
type Events = ProtocolMapping.Events;

/** The debugger on one tab and its frames. It makes trusted input, and tells of dialogs and requests. */
export class Devtools {
  attached = false;
  readonly #tabId: number;
  readonly #signal: AbortSignal;
  /** Frames of other sites run in processes of their own, each with a session. */
  readonly #frameSessions = new Set<string>();

  constructor(tabId: number, signal: AbortSignal, onCancel: () => void) {
    this.#tabId = tabId;
    this.#signal = signal;
    listenUntil(signal, chrome.debugger.onDetach, (source, reason) => {
      if (source.tabId !== tabId) return;
      this.attached = false;
      if (reason === 'canceled_by_user') onCancel();
    });
    this.on('Target.attachedToTarget', ({ sessionId }) => {
      this.#frameSessions.add(sessionId);
      this.#enable(sessionId).catch(() => {});
    });
    this.on('Target.detachedFromTarget', ({ sessionId }) => this.#frameSessions.delete(sessionId));
  }

  /** Does nothing where Chrome refuses. */
  async attach(): Promise<void> {
    if (this.attached) return;
    this.#signal.throwIfAborted();
    try {
      await chrome.debugger.attach({ tabId: this.#tabId }, '1.3');
    } catch {
      return;
    }
    this.attached = true;
    if (this.#signal.aborted) return this.detach();
    // Focus emulation keeps the tab drawing and its menus open while the user looks at the panel or another tab.
    const enabling = [this.#enable(), this.send('Emulation.setFocusEmulationEnabled', { enabled: true })];
    // Not awaited: commands run in order anyway, and a page frozen by a dialog would never answer.
    void Promise.allSettled(enabling);
  }

  async detach(): Promise<void> {
    if (this.attached) await chrome.debugger.detach({ tabId: this.#tabId }).catch(() => {});
    this.attached = false;
  }

  async send<M extends keyof Commands>(
    method: M,
    params?: Commands[M]['paramsType'][0],
    sessionId?: string,
  ): Promise<Commands[M]['returnType']> {
    this.#signal.throwIfAborted();
    return (await chrome.debugger.sendCommand({ tabId: this.#tabId, sessionId }, method, { ...params })) as never;
  }

  async sendToAllFrames<M extends keyof Commands>(method: M, params: Commands[M]['paramsType'][0]): Promise<void> {
    await Promise.allSettled([undefined, ...this.#frameSessions].map((session) => this.send(method, params, session)));
  }

  on<E extends keyof Events>(
    event: E,
    listener: (params: Events[E][0], sessionId?: string) => void,
    signal = this.#signal,
  ): void {
    listenUntil(signal, chrome.debugger.onEvent, (source, method, params) => {
      if (source.tabId === this.#tabId && method === event) listener(params as never, source.sessionId);
    });
  }

  async #enable(sessionId?: string): Promise<void> {
    const frames = { autoAttach: true, waitForDebuggerOnStart: false, flatten: true, filter: [{ type: 'iframe' }] };
    await Promise.all([
      this.send('Page.enable', {}, sessionId),
      this.send('Network.enable', { maxTotalBufferSize: 0, maxPostDataSize: 1 }, sessionId),
      this.send('Target.setAutoAttach', frames, sessionId),
    ]);
  }
}
