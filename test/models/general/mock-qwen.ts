import path from 'node:path';
import { text } from 'node:stream/consumers';
import type { Plugin } from 'vite';
import { serveRequests } from '../../../bench/apps/serve.ts';
import { stubGpu } from './stub-gpu.js';

const CONTROL = ['<|endoftext|>', '<|im_start|>', '<|im_end|>', '<think>', '</think>', '<tts_pad>'];
const vocabulary = ['\n', '\n\n', ...Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at)), ...CONTROL];

const FILES: Record<string, unknown> = {
  'tokenizer.json': { added_tokens: CONTROL.map((content) => ({ content, id: vocabulary.indexOf(content) })) },
  'tensor-cache.json': { records: [0, 1].map((at) => ({ dataPath: `shard${at}.bin`, nbytes: 500, records: [] })) },
  'mlc-chat-config.json': {
    vocab_size: vocabulary.length,
    sliding_window_size: -1,
    tokenizer_files: ['tokenizer.json'],
    tokenizer_info: { token_postproc_method: 'raw', prepend_space_in_encode: false },
    conv_template: {
      system_template: '<|im_start|>system\n{system_message}<|im_end|>\n',
      system_message: 'You are a helpful assistant.',
      roles: { user: '<|im_start|>user', assistant: '<|im_start|>assistant' },
      role_templates: { user: '{user_message}', assistant: '{assistant_message}' },
      seps: ['<|im_end|>\n'],
      role_content_sep: '\n',
      role_empty_sep: '\n',
      stop_str: ['<|endoftext|>', '<|im_end|>'],
      // Ordinary tokens, as Qwen2's stop ids are in Qwen3.5's vocabulary.
      stop_token_ids: [vocabulary.indexOf('~'), vocabulary.indexOf('^')],
    },
  },
};

export interface Script {
  reply: string;
  tokenMs?: number;
  loseDevice?: 'now' | 'later';
  neverFinishPrefill?: boolean;
}

/** Stands in for the hub, and steers the stubbed GPU. */
export async function mockQwen(signal: AbortSignal) {
  const state = { script: { reply: '' } as Script, fed: '', downloads: [] as string[], missing: '' };
  const origin = await serveRequests(async (request, response) => {
    const name = path.basename(request.url ?? '');
    if (name === state.missing) return void response.writeHead(404).end();
    if (name === 'gpu') {
      state.fed = await text(request);
      if (!state.script.neverFinishPrefill) response.end(JSON.stringify(state.script));
      return;
    }
    state.downloads.push(name);
    response.end(JSON.stringify(FILES[name] ?? 'bytes'));
  }, signal);

  const internals = 'runtime: libExports$2, tokenizers: libExports, Pipeline: LLMChatPipeline';
  const plugin: Plugin = {
    name: 'stub-gpu',
    transform(code, id) {
      if (!id.endsWith('@mlc-ai/web-llm/lib/index.js')) return;
      const local = code.replace(/(?<=const modelLibURLPrefix = ")[^"]+/, `${origin}/`);
      return `${local}\n(${stubGpu})({ ${internals}, ...${JSON.stringify({ origin, vocabulary })} });`;
    },
  };
  return { origin, plugin, state };
}
