import { expose } from 'comlink';
import type { ChatReply, ChatRequest } from '../language-model.ts';
import { privateFolder } from '../private-folder.ts';
import type { LoadOptions } from '../sources.ts';
import { buildPlanner, type Recipe } from './build.ts';
import { Decoder } from './decoder.ts';
import { readTokenizer } from './transcript.ts';
import { openWebNetwork, type WebPlanner } from './web-network.ts';

let decoder: Decoder;
let running: AbortController | undefined;

const api = {
  async build(recipe: Recipe, onProgress: LoadOptions['onProgress']) {
    const signal = new AbortController().signal;
    return buildPlanner(recipe, await privateFolder(recipe.base.id), { signal, onProgress });
  },

  async load(planner: WebPlanner, tokenizer: Blob) {
    decoder = await Decoder.open(await openWebNetwork(planner), await readTokenizer(tokenizer));
  },

  /** An interrupted request gives nothing rather than an error, which would cost the worker its loaded model. */
  async chat(request: ChatRequest): Promise<ChatReply | undefined> {
    running = new AbortController();
    try {
      return await decoder.chat(request, running.signal);
    } catch (error) {
      if (error !== running.signal.reason) throw error;
    }
  },

  interrupt() {
    running?.abort();
  },
};

export type PlannerWorker = typeof api;
expose(api);
