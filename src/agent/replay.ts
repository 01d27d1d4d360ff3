import type { Emit } from './events.ts';
import { Executor } from './execute.ts';
import { Gate } from './gate/gate.ts';
import type { Seeker } from './locate.ts';
import type { Step } from './step.ts';
import type { SitePermissions, User } from './user.ts';

export interface ReplayResult {
  ok: boolean;
  /** Up to the first that failed. */
  steps: { ok: boolean; error: string | null }[];
  ms: number;
}

export interface Replay extends Seeker {
  steps: Step[];
  user: User;
  sites: SitePermissions;
  emit: Emit;
}

/** Runs given steps with no planner. Each passes the gate like any other. */
export async function replay(routine: Replay): Promise<ReplayResult> {
  const start = performance.now();
  const gate = new Gate(routine.user, routine.sites);
  const executor = new Executor(routine, gate, routine.user, routine.emit);
  for (const step of routine.steps) if (step.action === 'type') gate.provenance.addUserText(step.text);

  const steps: ReplayResult['steps'] = [];
  for (const [index, step] of routine.steps.entries()) {
    const { error = null } = await executor
      .execute(step, routine.steps.slice(index + 1))
      .catch((thrown: Error) => ({ error: thrown.message }));
    steps.push({ ok: error === null, error });
    if (error !== null) break;
  }
  return { ok: steps.every(({ ok }) => ok), steps, ms: Math.round(performance.now() - start) };
}
