import { type Remote, wrap } from 'comlink';

/** How long an aborted call may keep its worker busy. Stop has to take effect within a second. */
const QUIET_MS = 800;

export interface WorkerPlan<Api> {
  /** Opens error messages, as in "The planner". */
  name: string;
  spawn(): Worker;
  /** Runs in each fresh worker before its first call, to load the model again. */
  start?(api: Remote<Api>): Promise<unknown>;
  /** Asks the running call to end early, which saves the worker and its loaded model from being terminated. */
  interrupt?(api: Remote<Api>): Promise<unknown>;
}

interface Running<Api> {
  worker: Worker;
  api: Remote<Api>;
  /** Aborts when the worker is gone, since comlink would leave its calls pending for ever. */
  life: AbortController;
}

/** Runs calls one at a time in a comlink worker, and replaces that worker after any failure. */
export class WorkerHost<Api> {
  readonly #plan: WorkerPlan<Api>;
  #running?: Running<Api>;
  #queue: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(plan: WorkerPlan<Api>) {
    this.#plan = plan;
  }

  call<T>(signal: AbortSignal, job: (api: Remote<Api>) => Promise<T>): Promise<T> {
    const result = this.#queue.then(() => this.#run(signal, job));
    this.#queue = result.catch(() => {});
    return untilAborted(result, signal);
  }

  /** Starts the worker now, so that a model that cannot load says so early. The host is closed if it can't. */
  async warmUp(signal: AbortSignal): Promise<void> {
    try {
      await this.call(signal, async () => {});
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close(): void {
    this.#closed = true;
    this.#running?.life.abort(new Error(`${this.#plan.name} was closed.`));
  }

  async #run<T>(signal: AbortSignal, job: (api: Remote<Api>) => Promise<T>): Promise<T> {
    signal.throwIfAborted();
    if (this.#closed) throw new Error(`${this.#plan.name} was closed.`);
    const fresh = !this.#running;
    const { api, life } = this.#running ?? this.#spawn();
    let deadline: ReturnType<typeof setTimeout> | undefined;
    const interrupt = () => {
      this.#plan.interrupt?.(api).catch(() => {});
      deadline = setTimeout(() => life.abort(signal.reason), QUIET_MS);
    };
    signal.addEventListener('abort', interrupt);
    try {
      if (fresh && this.#plan.start) await untilAborted(this.#plan.start(api), life.signal);
      if (signal.aborted) return Promise.reject(signal.reason);
      return await untilAborted(job(api), life.signal);
    } catch (error) {
      // One failed run leaves ONNX Runtime, or a lost GPU device, broken for every later run in that worker.
      life.abort();
      throw error instanceof Error ? error : new Error(`${this.#plan.name} failed: ${String(error)}`);
    } finally {
      signal.removeEventListener('abort', interrupt);
      clearTimeout(deadline);
    }
  }

  #spawn(): Running<Api> {
    const worker = this.#plan.spawn();
    const life = new AbortController();
    life.signal.addEventListener('abort', () => {
      worker.terminate();
      this.#running = undefined;
    });
    worker.addEventListener('error', ({ message }) => {
      life.abort(new Error(`${this.#plan.name} stopped unexpectedly${message ? ` (${message})` : ''}. Try again.`));
    });
    this.#running = { worker, api: wrap<Api>(worker), life };
    return this.#running;
  }
}

/** Settles as `work` does, or rejects with the signal's reason as soon as it aborts. */
export function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
