import { Tokenizer } from '@huggingface/tokenizers';
import type { Message } from '../language-model.ts';

const TURN_START = 1;
export const TURN_END = 2;

/** SmolLM2's tokenizer for plain text: no text, whatever it spells, gives a control token. */
export interface TextTokenizer {
  encode(text: string): number[];
  decode(ids: number[]): string;
  /** Each token's byte-level spelling by id, which is empty for a control token. */
  vocabulary: string[];
}

export interface Transcript {
  ids: number[];
  /** The [start, end) of each assistant reply in `ids`, its `<|im_end|>` included. */
  replies: [number, number][];
}

interface TokenizerFile {
  added_tokens: { id: number }[];
  model: { vocab: Record<string, number> };
}

export async function readTokenizer(tokenizerJson: Blob): Promise<TextTokenizer> {
  const file: TokenizerFile = JSON.parse(await tokenizerJson.text());
  const tokenizer = new Tokenizer({ ...file, added_tokens: [] }, { clean_up_tokenization_spaces: false });
  const vocabulary: string[] = [];
  for (const [spelling, id] of Object.entries(file.model.vocab)) vocabulary[id] = spelling;
  for (const { id } of file.added_tokens) vocabulary[id] = '';
  return {
    vocabulary,
    // The vocabulary lacks a few rare bytes and has no token for the unknown, so those bytes come out with no id.
    encode: (text) => tokenizer.encode(text, { add_special_tokens: false }).ids.filter(Number.isInteger),
    decode: (ids) => (ids.length === 0 ? '' : tokenizer.decode(ids)),
  };
}

/** ChatML. Each content is tokenised on its own, so that appending a message only appends ids. */
export function encodeTranscript(tokenizer: TextTokenizer, messages: Message[]): Transcript {
  let ids: number[] = [];
  const replies: Transcript['replies'] = [];
  for (const { role, content } of messages) {
    ids = ids.concat(openTurn(tokenizer, role));
    const start = ids.length;
    ids = ids.concat(tokenizer.encode(content), TURN_END);
    if (role === 'assistant') replies.push([start, ids.length]);
    ids = ids.concat(tokenizer.encode('\n'));
  }
  return { ids, replies };
}

/** The transcript, then the opening of the assistant's next turn. */
export function encodePrompt(tokenizer: TextTokenizer, messages: Message[]): number[] {
  return encodeTranscript(tokenizer, messages).ids.concat(openTurn(tokenizer, 'assistant'));
}

function openTurn(tokenizer: TextTokenizer, role: Message['role']): number[] {
  return [TURN_START, ...tokenizer.encode(`${role}\n`)];
}
