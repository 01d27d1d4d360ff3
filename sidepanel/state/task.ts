import { computed, signal } from '@preact/signals';
import type { Attachment } from '../../src/agent/attachment.ts';
import type { TaskEvent, TaskResult } from '../../src/agent/events.ts';

export interface StepLine {
  step: string;
  state: 'running' | 'ok' | 'failed' | 'unknown';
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

function changeFor(event: TaskEvent, steps: StepLine[]): Partial<Task> {
  const settled = steps.filter(({ state }) => state !== 'running');
  switch (event.type) {
    case 'thinking':
      return { phase: 'thinking' };
    case 'planned':
      return { phase: 'acting', plan: event.plan };
    case 'step-started':
      return { steps: [...settled, { step: event.step, state: 'running' }] };
    case 'step-finished':
      return { steps: [...settled, { step: event.step, state: event.ok ? 'ok' : 'failed', detail: event.detail }] };
    case 'finished': {
      const cutShort = { state: 'unknown', detail: 'it was cut short, and may or may not have happened' } as const;
      return {
        result: event.result,
        steps: steps.map((line) => (line.state === 'running' ? { ...line, ...cutShort } : line)),
      };
    }
  }
}

export function showEvent(event: TaskEvent): void {
  updateTask(changeFor(event, task.value?.steps ?? []));
}
