export type Status = 'done' | 'failed' | 'stopped' | 'needs-approval' | 'needs-input';

export interface TaskResult {
  status: Status;
  /** The answer of a task that is done. */
  answer: string | null;
  /** What stood in the way of one that is not. */
  reason: string | null;
  /** The page where it ended. */
  url: string;
  steps: number;
  plannerCalls: number;
  prefilledTokens: number;
  modelMs: number;
  ms: number;
}

/** No event holds a secret that was typed into a field. */
export type TaskEvent =
  | { type: 'thinking'; turn: number }
  | { type: 'planned'; plan: string[] }
  /** Sent, and awaited, before the step runs, so that a listener can journal it. */
  | { type: 'step-started'; step: string }
  /** Also sent for a step that could not start. */
  | { type: 'step-finished'; step: string; ok: boolean; detail?: string }
  | { type: 'finished'; result: TaskResult };

export type Emit = (event: TaskEvent) => void | Promise<void>;
