import type { ChatCompletionMessageParam, ChatOptions } from '@mlc-ai/web-llm';
import { z } from 'zod';
import { neutraliseControlTokens } from '../control-tokens.ts';
import type { Message } from '../language-model.ts';

/** With thinking off, the engine starts each reply with this, and keeps its cache only if it gets it back. */
export const EMPTY_THINK = '<think>\n\n</think>\n\n';
export const EMPTY_THINK_TOKENS = 4;
const STOP_TOKENS = ['<|im_end|>', '<|endoftext|>'];

const TokenizerFile = z.object({ added_tokens: z.array(z.object({ id: z.number(), content: z.string() })) });
export type ControlTokens = z.infer<typeof TokenizerFile>['added_tokens'];

export const readControlTokens = (tokenizerJson: unknown) => TokenizerFile.parse(tokenizerJson).added_tokens;

/**
 * The engine never feeds a reply's stop token to the model, so with the published template cached turns lose their
 * end. Here each role's header closes the turn before it instead.
 */
export function conversationConfig(controlTokens: ControlTokens): ChatOptions['conv_config'] {
  const header = (role: string) => `<|im_end|>\n<|im_start|>${role}`;
  return {
    system_template: '<|im_start|>system\n{system_message}',
    roles: { user: header('user'), assistant: header('assistant'), tool: header('user') },
    role_content_sep: '\n',
    role_empty_sep: '\n',
    seps: [''],
    // The engine fills these in with String.replace, which turns `$$` in a message into `$`.
    role_templates: undefined,
    // The published config carries Qwen2's ids, with which a grammar masks the real end of a turn.
    stop_token_ids: controlTokens.filter(({ content }) => STOP_TOKENS.includes(content)).map(({ id }) => id),
    stop_str: [],
  };
}

export function engineMessages(messages: Message[], controlTokens: ControlTokens): ChatCompletionMessageParam[] {
  const known = controlTokens.map(({ content }) => content);
  return messages.map(({ role, content }) => {
    const text = neutraliseControlTokens(content, known);
    // The system template can't be done without, so its String.replace gets each `$` doubled.
    if (role === 'system') return { role, content: text.replaceAll('$', () => '$$') };
    return { role, content: role === 'assistant' ? EMPTY_THINK + text : text };
  });
}
