import type { CountTokens } from '../models/language-model.ts';

export interface ToolServer {
  url: string;
  /** Sent as a bearer token. */
  key?: string;
}

/** What a result is cut down by. */
export interface Reading {
  goal: string;
  budget: number;
  countTokens: CountTokens;
}

/** `unknown` marks a call that may have taken effect. An error has no full stop, like a step's. */
export type ToolOutcome = { ok: true; text: string } | { ok: false; error: string; unknown?: boolean };

/** The tools of one task. In all the text that it gives, a server's own words are JSON. */
export interface Toolbox {
  /** The signatures that matter most to the goal, within the budget. */
  describe(goal: string, budget: number, countTokens: CountTokens): string;
  /** What is wrong with the call, if anything. It starts with "invalid tool" or "invalid arguments". */
  check(tool: string, input: Record<string, unknown>): string | undefined;
  /** Rejects only when the signal aborts. */
  call(tool: string, input: Record<string, unknown>, reading: Reading, signal: AbortSignal): Promise<ToolOutcome>;
  close(): Promise<void>;
}
