import type { Snapshot } from '../page/snapshot.ts';

/** The memory manager, as the loop sees it. A task that is given none runs without memory. */
export interface Memory {
  /** Lines for the planner to read. */
  recall(goal: string, page: Snapshot): Promise<string[]>;
  /** The paper's gate δ: lines to add in mid-task, or none to keep the recalled set. */
  refresh(goal: string, page: Snapshot, steps: string[]): Promise<string[]>;
}
