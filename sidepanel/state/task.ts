import { computed, signal } from '@preact/signals';
import type { Attachment } from '../../src/agent/attachment.ts';
import type { RowStatus, TaskEvent, TaskResult } from '../../src/agent/events.ts';
import type { Table } from '../../src/tools/table/table.ts';

export interface StepLine {
  step: string;
  state: 'running' | 'ok' | 'failed' | 'unknown';
  detail?: string;
}

export interface RowLine {
  label: string;
  status: RowStatus;
  detail?: string;
}

export interface Request {
  goal: string;
  files: Attachment[];
  hints: string[];
  /** The steps that earlier tries at this goal completed. */
  done: string[];
}

/** What the panel shows of the current or last task. */
export interface Task extends Request {
  id: string;
  site: string;
  phase: 'preparing' | 'reading' | 'thinking' | 'acting';
  plan: string[];
  steps: StepLine[];
  table?: Table;
  saved?: Attachment[];
  /** Of the last for-each. */
  rows?: RowLine[];
  result?: TaskResult;
  stopping: AbortController;
}

export const task = signal<Task>();
export const isRunning = computed(() => task.value !== undefined && !task.value.result);

export function updateTask(change: Partial<Task>): void {
  task.value &&= { ...task.value, ...change };
}

export function doneSteps({ done, steps }: Task): string[] {
  return [...done, ...steps.filter(({ state }) => state === 'ok').map(({ step }) => step)];
}

function changeFor(event: TaskEvent, { steps, saved = [], rows = [] }: Task): Partial<Task> {
  const settled = steps.filter(({ state }) => state !== 'running');
  switch (event.type) {
    case 'thinking':
      return { phase: 'thinking' };
    case 'planned':
      return { phase: 'acting', plan: event.plan };
    case 'table':
      return { table: event.table };
    case 'file':
      return { saved: [...saved, event.file] };
    case 'rows':
      return { rows: event.rows.map((label) => ({ label, status: 'waiting' })), table: undefined };
    case 'row':
      return {
        rows: rows.map((row, index) =>
          index === event.index ? { ...row, status: event.status, detail: event.detail } : row,
        ),
      };
    case 'step-started':
      return { steps: [...settled, { step: event.step, state: 'running' }] };
    case 'step-finished':
      // A row's own line tells how its steps went.
      if (rows.some(({ status }) => status === 'running')) return { steps: settled };
      return { steps: [...settled, { step: event.step, state: event.ok ? 'ok' : 'failed', detail: event.detail }] };
    case 'finished': {
      const cutShort = { state: 'unknown', detail: 'it was cut short, and may or may not have happened' } as const;
      return {
        result: event.result,
        rows: rows.map((row) => (row.status === 'running' ? { ...row, status: 'unknown' } : row)),
        steps: steps.map((line) => (line.state === 'running' ? { ...line, ...cutShort } : line)),
      };
    }
  }
}

export function showEvent(event: TaskEvent): void {
  if (task.value) updateTask(changeFor(event, task.value));
}
