import { readTokenizer } from './builtin/transcript.ts';
import { TOKENIZER } from './catalogue.ts';
import type { CountTokens } from './language-model.ts';
import type { LoadOptions } from './sources.ts';
import { storedFile } from './stored.ts';

export async function loadTokenCounter(options: LoadOptions): Promise<CountTokens> {
  const tokenizer = await readTokenizer(await storedFile(TOKENIZER, 'tokenizer.json', options));
  return (text) => tokenizer.encode(text).length;
}
