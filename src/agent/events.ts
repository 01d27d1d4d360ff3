import type { Table } from '../tools/table/table.ts';
import type { Attachment } from './attachment.ts';

export type Status = 'done' | 'failed' | 'stopped' | 'needs-approval' | 'needs-input';

/** The passage that backs an answer. */
export interface Source {
  text: string;
  /** A page's address, or the name of a PDF and the number of its page. */
  place: string;
  /** The node where it starts, for as long as its document is open. */
  id?: string;
}

export type RowStatus = 'waiting' | 'running' | 'done' | 'done before' | 'failed' | 'unknown';

export interface TaskResult {
  status: Status;
  /** The answer of a task that is done. */
  answer: string | null;
  source?: Source;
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

/** A step's text never holds a secret that was typed into a field. */
export type TaskEvent =
  | { type: 'thinking'; turn: number }
  | { type: 'planned'; plan: string[] }
  /** Sent, and awaited, before the step runs, so that a listener can journal it. */
  | { type: 'step-started'; step: string }
  /** Also sent for a step that could not start. */
  | { type: 'step-finished'; step: string; ok: boolean; detail?: string }
  | { type: 'table'; table: Table }
  | { type: 'file'; file: Attachment }
  /** Begins a for-each. `row` events then give the status of each, by its place in this list. */
  | { type: 'rows'; rows: string[] }
  | { type: 'row'; index: number; status: RowStatus; detail?: string }
  | { type: 'finished'; result: TaskResult };

export type Emit = (event: TaskEvent) => void | Promise<void>;
