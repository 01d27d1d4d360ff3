import type { ChatReply, ChatRequest } from '../language-model.ts';
import { copyAhead } from './draft.ts';
import { loadGrammars, type Matcher, type MatchGrammar } from './grammar.ts';
import { CONTEXT_TOKENS } from './graph.ts';
import type { Network } from './network.ts';
import { sample } from './sample.ts';
import { encodePrompt, type TextTokenizer, TURN_END } from './transcript.ts';

const LONGEST_DRAFT = 12;

/** The decode loop, the same on every device. It serves one request at a time. */
export class Decoder {
  readonly #network: Pick<Network, 'predict'>;
  readonly #tokenizer: TextTokenizer;
  readonly #matchGrammar: MatchGrammar;

  static async open(network: Pick<Network, 'predict'>, tokenizer: TextTokenizer): Promise<Decoder> {
    return new Decoder(network, tokenizer, await loadGrammars(tokenizer.vocabulary));
  }

  private constructor(network: Pick<Network, 'predict'>, tokenizer: TextTokenizer, matchGrammar: MatchGrammar) {
    this.#network = network;
    this.#tokenizer = tokenizer;
    this.#matchGrammar = matchGrammar;
  }

  async chat(request: ChatRequest, signal: AbortSignal): Promise<ChatReply> {
    const prompt = encodePrompt(this.#tokenizer, request.messages);
    if (prompt.length >= CONTEXT_TOKENS) {
      throw new Error(`This is more than the planner can read: ${prompt.length} tokens, of ${CONTEXT_TOKENS} at most.`);
    }
    const matcher = await this.#matchGrammar(request.grammar);
    return this.#reply(prompt, matcher, request, signal).finally(() => matcher.dispose());
  }

  /**
   * Each pass also scores a draft of what comes next. A drafted token is kept only if it is what the model then
   * picks, so drafts change the number of passes and never the reply.
   */
  async #reply(prompt: number[], matcher: Matcher, request: ChatRequest, signal: AbortSignal): Promise<ChatReply> {
    const tokens = [...prompt];
    const limit = Math.min(prompt.length + request.maxTokens, CONTEXT_TOKENS);
    let prefilledTokens = 0;
    const reply = (truncated: boolean) => ({
      text: this.#tokenizer.decode(tokens.slice(prompt.length)),
      truncated,
      prefilledTokens,
    });

    while (tokens.length < limit) {
      const draft = this.#draft(tokens, matcher, Math.min(LONGEST_DRAFT, limit - tokens.length - 1));
      const { rows, reused } = await this.#network.predict([...tokens, ...draft], draft.length + 1, signal);
      prefilledTokens += Math.max(prompt.length - reused, 0);
      for (const [index, logits] of rows.entries()) {
        const token = sample(logits, await matcher.getNextTokenBitmask(), request.temperature);
        if (token === undefined || !matcher.acceptToken(token)) throw new Error('The planner gave no usable reply.');
        if (token === TURN_END) return reply(false);
        tokens.push(token);
        if (token !== draft[index]) break;
      }
    }
    return reply(true);
  }

  /** What the grammar forces, then what the transcript suggests, as far as the grammar allows. */
  #draft(tokens: number[], matcher: Matcher, room: number): number[] {
    const forced = this.#tokenizer.encode(matcher.findJumpForwardString());
    const draft: number[] = [];
    for (const token of [...forced, ...copyAhead([...tokens, ...forced])].slice(0, room)) {
      if (!this.#tokenizer.vocabulary[token] || !matcher.acceptToken(token)) break;
      draft.push(token);
    }
    matcher.rollBack(draft.length);
    return draft;
  }
}
