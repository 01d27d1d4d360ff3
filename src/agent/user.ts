export interface ApprovalRequest {
  site: string;
  steps: string[];
  /** What the steps apply to: the fields that a form will send, the rows of a for-each, or the tabs to be read. */
  list: string[];
  /** Finishes the sentence "Tiller asks because this …". */
  reason: string;
  /** Hard to undo, or lets data out. Allowing the site does not cover it. */
  grave: boolean;
}

export type Approval =
  | { kind: 'approve'; scope: 'once' | 'task' | 'always' }
  | { kind: 'reject'; correction?: string }
  /** There is nobody to ask. */
  | { kind: 'absent' };

/** The person at the panel or the terminal. Each call rejects when the task is stopped. */
export interface User {
  approve(request: ApprovalRequest): Promise<Approval>;
  /** Undefined where there is nobody to ask. */
  answer(question: string): Promise<string | undefined>;
  /** Waits while the user works in the tab, of their own accord or for this reason. False where there is nobody. */
  waitToResume(reason?: string): Promise<boolean>;
}

export type SitePermission = 'always' | 'never';

export interface SitePermissions {
  get(site: string): Promise<SitePermission | undefined>;
  set(site: string, permission: SitePermission): Promise<void>;
}

/** Stands in where the user has approved everything beforehand, and is not there to be asked. */
export const approvingUser: User = {
  approve: async () => ({ kind: 'approve', scope: 'once' }),
  answer: async () => undefined,
  waitToResume: async () => false,
};
