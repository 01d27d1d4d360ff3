import OpenAI, { APIConnectionTimeoutError, APIError } from 'openai';
import type { ChatReply, ChatRequest } from '../language-model.ts';
import { type Dialect, dialectAfter, firstDialect, requestBody } from './dialect.ts';
import { explain } from './explain.ts';
import { readReply } from './reply.ts';

export interface EndpointSettings {
  /** The API's base, which usually ends in `/v1`. */
  url: string;
  model: string;
  key?: string;
}

/** For a whole turn. A local server may load its model first, and then prefill on a CPU. */
const TIME_LIMIT_MS = 240_000;
const BACKOFF_MS = [1000, 4000];
const LONGEST_WAIT_MS = 30_000;
const BUSY_STATUSES = [429, 500, 502, 503, 504];

/** The library's own retries would repeat a time-out, and wait for as long as a server asks. */
function waitBeforeRetry(error: unknown, retries: number): number | undefined {
  if (!(error instanceof APIError) || !BUSY_STATUSES.includes(error.status)) return;
  const backoff = BACKOFF_MS[retries];
  if (backoff === undefined || error.code === 'insufficient_quota') return;
  const wait = 1000 * Number(error.headers?.get('retry-after')) || backoff;
  return wait <= LONGEST_WAIT_MS ? wait : undefined;
}

export class EndpointClient {
  #dialect?: Dialect;
  #turn = new AbortController();

  constructor(readonly timeLimitMs = TIME_LIMIT_MS) {}

  async chat(settings: EndpointSettings, request: ChatRequest): Promise<ChatReply> {
    const trimmed = { url: settings.url, model: settings.model.trim(), key: settings.key?.trim() };
    const failure = (reason: string) => new Error(`The endpoint at ${new URL(settings.url).host} ${reason}`);
    this.#turn = new AbortController();
    const deadline = AbortSignal.timeout(this.timeLimitMs);
    const reply = await this.#ask(trimmed, request, AbortSignal.any([this.#turn.signal, deadline])).catch((error) => {
      throw failure(explain(deadline.aborted ? new APIConnectionTimeoutError() : error, trimmed));
    });
    if (reply.text.trim()) return reply;
    throw failure(reply.truncated ? 'reached its limit before it wrote a reply.' : 'sent an empty reply.');
  }

  interrupt(): void {
    this.#turn.abort();
  }

  async #ask({ url, model, key }: EndpointSettings, request: ChatRequest, signal: AbortSignal): Promise<ChatReply> {
    const { completions } = new OpenAI({
      baseURL: url,
      // The library insists on a key, and a local server needs none.
      apiKey: key || 'none',
      defaultHeaders: key ? {} : { authorization: null },
      fetchOptions: { credentials: 'omit' },
      maxRetries: 0,
      // The key is the user's own, and never leaves the extension but for this server.
      dangerouslyAllowBrowser: true,
    }).chat;

    let dialect = this.#dialect ?? firstDialect(url);
    let retries = 0;
    while (true) {
      try {
        const reply = readReply(await completions.create(requestBody(model, request, dialect), { signal }));
        if (!reply) throw new SyntaxError('Not a chat completion.');
        this.#dialect = dialect;
        if (reply.text.trim() || !reply.truncated || dialect.thinks) return reply;
        dialect = { ...dialect, thinks: true };
      } catch (error) {
        const next = dialectAfter(error, dialect);
        const wait = next ? 0 : waitBeforeRetry(error, retries++);
        if (wait === undefined) throw error;
        dialect = next ?? dialect;
        await new Promise((resolve) => setTimeout(resolve, wait));
      }
    }
  }
}
