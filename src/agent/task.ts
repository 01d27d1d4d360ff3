import type { CountTokens, Embed } from '../models/language-model.ts';
import type { Detail } from '../tools/details.ts';
import type { Table } from '../tools/table/table.ts';
import type { Toolbox } from '../tools/toolbox.ts';
import type { Attachment } from './attachment.ts';
import type { Reader } from './browser.ts';
import type { Emit } from './events.ts';
import type { Seeker } from './locate.ts';
import type { Memory } from './memory.ts';
import type { Planner } from './planner.ts';
import type { SitePermissions, User } from './user.ts';

/** The last task's result, which a follow-up goal may refer to. */
export interface Earlier {
  goal: string;
  url: string;
  answer: string | null;
  table?: Table;
}

/** Keeps, across stops and restarts, which rows of a for-each have been begun. A key is a hash. */
export interface Ledger {
  get(key: string): Promise<'started' | 'done' | undefined>;
  set(key: string, mark: 'started' | 'done'): Promise<void>;
  clear(keys: string[]): Promise<void>;
}

/** What the user gives a task. */
export interface Order {
  goal: string;
  maxTurns: number;
  files?: Attachment[];
  details?: Detail[];
  earlier?: Earlier;
  /** The steps that earlier tries at this goal completed. */
  done?: string[];
  /** Sends the planner a picture of the page with each turn. */
  screenshots?: boolean;
}

export interface Task extends Order, Seeker {
  planner: Planner;
  memory?: Memory;
  reader: Reader;
  /** Lets `read` go by meaning as well as by words. */
  embed?: Embed;
  tools?: Toolbox;
  ledger: Ledger;
  user: User;
  sites: SitePermissions;
  countTokens: CountTokens;
  emit: Emit;
}
