import type { BrowserContext, Page } from 'playwright-core';
import type { TaskResult } from '../../agent/events.ts';
import type { Turn } from './scripted-endpoint.ts';

/** What a task leaves behind. Its tabs are still open. */
export interface Ending {
  url: URL;
  answer: string;
  files: string[];
  pages: Page[];
}

export interface EvalTask {
  name: string;
  kind: string;
  app: string;
  /** Added to the options of the run. */
  options?: { attach?: string[]; details?: string; mcp?: string[] };
  solution?: Turn[];
  /** Runs just before the task. `tabs` are opened beside its own. */
  start(browser: BrowserContext): Promise<{ url: string; goal: string; tabs?: string[] }>;
  isMet(ending: Ending): Promise<boolean>;
}

export interface SuiteOptions {
  set: 'development' | 'measuring';
  split: 'train' | 'unseen';
  splitFile?: string;
  seeds: number[];
}

/** The default export of a suite's module. It keeps its servers up while `use` runs, and aborts the signal on Ctrl+C. */
export type Suite = <T>(
  options: SuiteOptions,
  use: (tasks: EvalTask[], signal: AbortSignal) => Promise<T>,
) => Promise<T>;

/** Each count is among the calls of the one before it. */
export interface ToolCalls {
  made: number;
  validTool: number;
  schemaKept: number;
  succeeded: number;
}

export type Outcome = TaskResult & Pick<EvalTask, 'name' | 'kind' | 'app'> & { stateRight: boolean; calls: ToolCalls };
