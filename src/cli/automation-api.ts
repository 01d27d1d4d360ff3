import type { Attachment } from '../agent/attachment.ts';
import type { TaskEvent, TaskResult } from '../agent/events.ts';
import type { ReplayResult } from '../agent/replay.ts';
import type { Step } from '../agent/step.ts';
import type { Approval, ApprovalRequest } from '../agent/user.ts';
import type { Recording } from '../learning/recording.ts';
import type { PlannerChoice } from '../models/planner-choice.ts';
import type { ModelSource } from '../models/sources.ts';
import type { Detail } from '../tools/details.ts';
import type { ToolServer } from '../tools/toolbox.ts';

/** The options that `run` and `open` share. `open` hands them to the panel as `launch` in `storage.session`. */
export interface Launch {
  source: ModelSource;
  /** These two are absent where the command line does not name them. */
  planner?: PlannerChoice;
  maxTurns?: number;
  approveAll: boolean;
  files: Attachment[];
  details?: Detail[];
  toolServers?: ToolServer[];
  screenshots?: boolean;
  /** Keeps a task from referring to the one before it. */
  noMemory?: boolean;
}

export interface RunResult extends TaskResult {
  /** The start of the task's last table. `save` writes all of it. */
  table?: { columns: string[]; rows: string[][]; rowCount: number };
}

export interface ObservedElement {
  role: string;
  name: string;
  selector: string;
}

export interface Observation {
  url: string;
  view: string;
  tokens: number;
  ms: number;
  elements: ObservedElement[];
}

export interface Finding {
  ms: number;
  sure: boolean;
  candidates: (ObservedElement & { score: number })[];
}

/** What the extension's automation page offers the command line, as the global `tiller`. */
export interface Automation {
  prepare(launch: Launch): Promise<void>;
  run(task: { url: string; goal: string }): Promise<RunResult>;
  observe(request: { url: string; goal: string; source: ModelSource }): Promise<Observation>;
  find(request: { url: string; subgoals: string[]; source: ModelSource }): Promise<Finding[]>;
  replay(routine: { url: string; steps: Step[]; files: Attachment[]; approveAll: boolean }): Promise<ReplayResult>;
  record(routine: { url: string; steps: Step[] }): Promise<Recording>;
  stop(): void;
}

/** What the command line offers the page, as globals. */
export interface Terminal {
  tillerReport(event: TaskEvent): Promise<void>;
  tillerSave(file: Attachment): Promise<void>;
  tillerApprove(request: ApprovalRequest): Promise<Approval>;
  tillerAnswer(question: string): Promise<string | undefined>;
}
