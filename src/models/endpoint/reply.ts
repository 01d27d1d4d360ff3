import { z } from 'zod';
import type { ChatReply } from '../language-model.ts';

const count = z.number().catch(0);
const Choice = z.object({
  message: z.object({ content: z.string().nullish() }),
  finish_reason: z.string().nullish(),
});
const Completion = z.object({
  choices: z.tuple([Choice], z.unknown()),
  usage: z
    .object({ prompt_tokens: count, prompt_tokens_details: z.object({ cached_tokens: count }).nullish() })
    .nullish(),
});

/** Some servers leave a model's reasoning in the content, and the limit may cut it short. */
const THINK_BLOCK = /^\s*<think>.*?(<\/think>\s*|$)/s;

/** Gives undefined if the body is not a chat completion. */
export function readReply(body: unknown): ChatReply | undefined {
  const { data } = Completion.safeParse(body);
  if (!data) return;
  const [{ message, finish_reason }] = data.choices;
  const cached = data.usage?.prompt_tokens_details?.cached_tokens ?? 0;
  return {
    text: (message.content ?? '').replace(THINK_BLOCK, ''),
    truncated: finish_reason === 'length' || finish_reason === 'content_filter',
    prefilledTokens: Math.max(0, (data.usage?.prompt_tokens ?? 0) - cached),
  };
}
