import { APIError } from 'openai';
import type { ChatCompletionCreateParamsNonStreaming } from 'openai/resources/chat/completions';
import { neutraliseControlTokens } from '../control-tokens.ts';
import type { ChatRequest } from '../language-model.ts';

const THINKING_TOKENS = 4096;
const LOCAL_HOST = /^(localhost|\[::1\]|.+\.local|(127|10)(\.\d+){3}|(192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2})$/;

/** How "OpenAI-compatible" servers differ. Each is learnt from the server's answers, so no request is spent on asking. */
export interface Dialect {
  /** llama.cpp's own parameters. Other local servers ignore them, and hosted APIs refuse them. */
  llamaCpp: boolean;
  limitName: 'max_tokens' | 'max_completion_tokens';
  temperature: boolean;
  /** The model's reasoning counts against the reply's limit. */
  thinks: boolean;
}

export const isLocal = (url: string) => LOCAL_HOST.test(new URL(url).hostname);

export function firstDialect(url: string): Dialect {
  return { llamaCpp: isLocal(url), limitName: 'max_tokens', temperature: true, thinks: false };
}

export function requestBody(
  model: string,
  request: ChatRequest,
  dialect: Dialect,
): ChatCompletionCreateParamsNonStreaming {
  return {
    model,
    messages: request.messages.map(({ role, content }, index) => {
      const text = neutraliseControlTokens(content);
      const url = index === request.messages.length - 1 ? request.image : undefined;
      return url
        ? {
            role: 'user',
            content: [
              { type: 'text', text },
              { type: 'image_url', image_url: { url } },
            ],
          }
        : { role, content: text };
    }),
    [dialect.limitName]: request.maxTokens + (dialect.thinks ? THINKING_TOKENS : 0),
    ...(dialect.temperature && { temperature: request.temperature }),
    // A template that opens a think block would turn the grammar's whole output into reasoning.
    ...(dialect.llamaCpp && { grammar: request.grammar, chat_template_kwargs: { enable_thinking: false } }),
  };
}

/** The dialect to try after this error, if a parameter may have caused it. Every change is one-way, so trying ends. */
export function dialectAfter(error: unknown, dialect: Dialect): Dialect | undefined {
  if (!(error instanceof APIError) || (error.status !== 400 && error.status !== 422)) return;
  if (dialect.limitName === 'max_tokens' && error.message.includes('max_completion_tokens')) {
    return { ...dialect, limitName: 'max_completion_tokens', thinks: true };
  }
  if (dialect.temperature && error.message.includes('temperature')) return { ...dialect, temperature: false };
  if (dialect.llamaCpp) return { ...dialect, llamaCpp: false };
}
