import { APIConnectionTimeoutError, APIError } from 'openai';
import type { EndpointSettings } from './client.ts';
import { isLocal } from './dialect.ts';

const QUOTE_LENGTH = 200;

/** What went wrong, to follow "The endpoint at HOST". */
export function explain(error: unknown, { url, model, key }: EndpointSettings): string {
  if (error instanceof SyntaxError) return 'did not answer with a chat completion. Check that its address ends in /v1.';
  if (error instanceof APIConnectionTimeoutError) return 'took too long to answer. Try again, or try a smaller model.';
  if (!(error instanceof APIError) || !error.status) {
    return 'could not be reached. Check its address, and that it is running.';
  }

  const { status, message } = error;
  if (status === 403 && !key && isLocal(url)) {
    return 'refused the extension. If it is Ollama, start it with OLLAMA_ORIGINS=chrome-extension://*.';
  }
  if (status === 401 || status === 403) return key ? 'refused the key. Check it and try again.' : 'needs a key.';
  if (error.code === 'insufficient_quota' || status === 402) return 'says that the account is out of credit.';
  if (status === 429) return 'is limiting requests. Wait a little and try again.';
  if (/context[ _](size|length|window)/i.test(message)) return `has too small a context window for this task.`;
  if (error.error && /model.*(not found|not exist|not a valid)|(invalid|unknown|no such) model/i.test(message)) {
    return `has no model called "${model}".`;
  }
  if (status === 404 || status === 405) return 'has no chat API at that address. Check that it ends in /v1.';
  // Without a JSON error the message is the raw body, such as a proxy's HTML page.
  const said = error.error ? message : String(status);
  return `answered with error ${(key ? said.replaceAll(key, '…') : said).slice(0, QUOTE_LENGTH)}`;
}
