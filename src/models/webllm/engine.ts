import { MLCEngine, prebuiltAppConfig } from '@mlc-ai/web-llm';
import type { ChatReply, ChatRequest } from '../language-model.ts';
import type { Progress } from '../sources.ts';
import {
  type ControlTokens,
  conversationConfig,
  EMPTY_THINK,
  EMPTY_THINK_TOKENS,
  engineMessages,
  readControlTokens,
} from './conversation.ts';
import { downloadError, SHARD_LIST, storedJson, weightBytes } from './stored.ts';
import { CONTEXT_TOKENS, type Variant } from './variants.ts';

const describe = (error: unknown): { name?: string; message?: string } => Object(error);

function explain(error: unknown, variant: Variant): Error {
  const { name, message = String(error) } = describe(error);
  if (name === 'ContextWindowSizeExceededError') return new Error(`This task has grown too long for ${variant.name}.`);
  if (name === 'QuotaExceededError') return new Error(`There is not enough free disk space for ${variant.name}.`);
  if (/fetch|network|on 'Cache'/i.test(message)) return downloadError(variant);
  // Losing the device disposes of the model, and whatever touches it next is what fails.
  if (/device.* lost|instance reference|disposed/i.test(message)) {
    return new Error(`The graphics card dropped ${variant.name}, probably for lack of memory. Try a smaller model.`);
  }
  return new Error(`${variant.name} failed: ${message}`);
}

/** Runs in the worker. */
export class WebLlmEngine {
  readonly #engine = new MLCEngine();
  #controlTokens: ControlTokens = [];

  async load(variant: Variant, onProgress: (progress: Progress) => void): Promise<void> {
    const record = prebuiltAppConfig.model_list.find(({ model_id }) => model_id === variant.id);
    if (!record) throw new Error(`This version of WebLLM does not have ${variant.id}.`);
    try {
      const total = weightBytes(await storedJson(variant, SHARD_LIST));
      onProgress({ label: `Preparing ${variant.name}`, loaded: 0, total });
      this.#controlTokens = readControlTokens(await storedJson(variant, 'tokenizer.json'));
      this.#engine.setAppConfig({ model_list: [{ ...record, model: variant.url }] });
      this.#engine.setInitProgressCallback(({ progress, text }) => {
        const verb = text.startsWith('Fetching') ? 'Downloading' : 'Preparing';
        onProgress({ label: `${verb} ${variant.name}`, loaded: Math.round(progress * total), total });
      });
      await this.#reload(variant);
    } catch (error) {
      throw error instanceof SyntaxError ? downloadError(variant) : explain(error, variant);
    }
  }

  async chat(variant: Variant, request: ChatRequest): Promise<ChatReply> {
    try {
      return await this.#complete(request).catch(async (error) => {
        // A device lost between turns, as in sleep, unloads the model with no callback.
        if (describe(error).name !== 'ModelNotLoadedError') throw error;
        await this.#reload(variant);
        return this.#complete(request);
      });
    } catch (error) {
      throw explain(error, variant);
    }
  }

  /** The engine looks for this between tokens only. In prefill, the host ends the worker instead. */
  interrupt(): Promise<void> {
    return this.#engine.interruptGenerate();
  }

  #reload({ id }: Variant): Promise<void> {
    const conv_config = conversationConfig(this.#controlTokens);
    return this.#engine.reload(id, { context_window_size: CONTEXT_TOKENS, conv_config });
  }

  async #complete({ messages, grammar, maxTokens, temperature }: ChatRequest): Promise<ChatReply> {
    const { choices, usage } = await this.#engine.chat.completions.create({
      messages: engineMessages(messages, this.#controlTokens),
      response_format: { type: 'grammar', grammar },
      max_tokens: maxTokens + EMPTY_THINK_TOKENS,
      temperature,
      // Steps repeat their verbs and copy text, which a model's default penalties would discourage.
      frequency_penalty: 0,
      presence_penalty: 0,
      repetition_penalty: 1,
      extra_body: { enable_thinking: false },
    });
    return {
      text: choices[0]?.message.content?.replace(EMPTY_THINK, '') ?? '',
      truncated: choices[0]?.finish_reason !== 'stop',
      prefilledTokens: usage?.prompt_tokens ?? 0,
    };
  }
}
