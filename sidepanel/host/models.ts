import type { Actor } from '../../src/agent/actor/actor.ts';
import { encoderActor } from '../../src/agent/actor/encoder-actor.ts';
import { loadBuiltin } from '../../src/models/builtin/load.ts';
import { EMBEDDER } from '../../src/models/catalogue.ts';
import { loadTokenCounter } from '../../src/models/count-tokens.ts';
import { loadEmbedder } from '../../src/models/encoders.ts';
import { loadEndpoint } from '../../src/models/endpoint/load.ts';
import type { CountTokens, Embed, LanguageModel } from '../../src/models/language-model.ts';
import { checkMachine } from '../../src/models/machine.ts';
import type { PlannerChoice } from '../../src/models/planner-choice.ts';
import type { LoadOptions, ModelSource } from '../../src/models/sources.ts';
import { ensureStored } from '../../src/models/stored.ts';

export interface Models {
  planner: LanguageModel;
  actor: Actor;
  embed: Embed;
  countTokens: CountTokens;
}

/** The command line's mirror holds only the built-in models. */
export const webLlmSource = (source: ModelSource): ModelSource => (source.planners ? {} : source);

async function loadPlanner(choice: PlannerChoice, options: LoadOptions): Promise<LanguageModel> {
  if (choice.kind === 'endpoint') return loadEndpoint(choice);
  if (choice.kind === 'builtin') return loadBuiltin(choice.size ?? (await checkMachine(options.source)).size, options);
  const { loadWebLlm } = await import('../../src/models/webllm/load.ts');
  return loadWebLlm(choice.id, { ...options, source: webLlmSource(options.source) });
}

export async function loadModels(choice: PlannerChoice, options: LoadOptions): Promise<Models> {
  const countTokens = await loadTokenCounter(options);
  await ensureStored(EMBEDDER, options);
  // Most targets quote a label, so the embedder starts only when one does not.
  let embedder: Embed | undefined;
  const embed: Embed = async (texts, signal) => {
    embedder ??= await loadEmbedder({ ...options, signal });
    return embedder(texts, signal);
  };
  return { planner: await loadPlanner(choice, options), actor: encoderActor(embed), embed, countTokens };
}
