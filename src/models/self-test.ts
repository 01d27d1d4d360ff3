import type { ChatRequest, LanguageModel } from './language-model.ts';

const LIMIT_SECONDS = 60;

export type SelfTest = { ok: true; ms: number } | { ok: false; reason: string };

const ROWS = Array.from({ length: 24 }, (_, index) => `link "Chapter ${index + 1}"`);

/** About as long as a first turn on a small page. */
const REQUEST: ChatRequest = {
  messages: [{ role: 'user', content: `${ROWS.join('\n')}\nbutton "Save"\n\nReply with only this line: click "Save"` }],
  grammar: 'root ::= "click \\"" ("Save" | "Chapter " [1-9]) "\\""',
  maxTokens: 32,
  temperature: 0,
};

/** Times one turn, which is the only way to learn whether a model fits a graphics card. Rejects only on abort. */
export async function selfTest(model: LanguageModel, signal: AbortSignal): Promise<SelfTest> {
  const deadline = AbortSignal.timeout(LIMIT_SECONDS * 1000);
  const started = performance.now();
  try {
    const { text } = await model.chat(REQUEST, AbortSignal.any([signal, deadline]));
    if (/\bclick\b/i.test(text)) return { ok: true, ms: Math.round(performance.now() - started) };
    return {
      ok: false,
      reason: `The planner could not repeat a simple step. It said ${JSON.stringify(text.slice(0, 80))}.`,
    };
  } catch (error) {
    signal.throwIfAborted();
    if (deadline.aborted) {
      return {
        ok: false,
        reason: `The planner is too slow on this machine: one step took over ${LIMIT_SECONDS} seconds.`,
      };
    }
    return { ok: false, reason: error instanceof Error ? error.message : String(error) };
  }
}
