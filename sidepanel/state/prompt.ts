import { signal } from '@preact/signals';
import { type Approval, type ApprovalRequest, approvingUser, type User } from '../../src/agent/user.ts';
import { untilAborted } from '../../src/models/worker-host.ts';
import { launch } from './settings.ts';
import { tab } from './tab.ts';

export type Prompt =
  | { kind: 'approval'; request: ApprovalRequest; reply(approval: Approval): void }
  | { kind: 'question'; question: string; reply(answer: string): void }
  | { kind: 'paused'; reason?: string; reply(resumed: true): void };

/** What the task is waiting for the user to answer. */
export const prompt = signal<Prompt>();

export function panelUser(signal: AbortSignal): User {
  async function ask<T>(make: (reply: (answer: T) => void) => Prompt): Promise<T> {
    const { promise, resolve } = Promise.withResolvers<T>();
    prompt.value = make(resolve);
    tab.value = 'Run';
    try {
      return await untilAborted(promise, signal);
    } finally {
      prompt.value = undefined;
    }
  }
  return {
    approve: launch.value?.approveAll
      ? approvingUser.approve
      : (request) => ask((reply) => ({ kind: 'approval', request, reply })),
    answer: (question) => ask<string>((reply) => ({ kind: 'question', question, reply })),
    waitToResume: (reason) => ask<boolean>((reply) => ({ kind: 'paused', reason, reply })),
  };
}
