import type { Entry, Snapshot } from '../page/snapshot.ts';
import { quote } from '../page/words.ts';
import type { Action, Outcome } from './browser.ts';
import type { Attempt } from './completion.ts';
import type { Emit, Status } from './events.ts';
import { describeStep, fingerprint, SECRET_MASK } from './gate/describe-step.ts';
import type { Gate, Preview } from './gate/gate.ts';
import { formatStep } from './language/format.ts';
import { locate, resolve, type Seeker } from './locate.ts';
import { isEdit, type Step, targetOf } from './step.ts';
import type { User } from './user.ts';

/** Ends a task from inside a step. */
export class TaskEnd extends Error {
  readonly status: Status;

  constructor(status: Status, reason: string) {
    super(reason);
    this.status = status;
  }
}

export interface Executed extends Attempt {
  detail?: string;
  /** It failed, but may have happened. */
  unknown?: boolean;
}

/** Says whether an approval that was given beforehand covers the step on the element that was picked. */
export type Cover = (page: Snapshot, step: Step<Entry>) => boolean;

/** An element that changes again each time that it is approved or aimed at is given up on. */
const MAX_ROUNDS = 4;

/** Takes steps through the actor, the gate and the browser. The loop and `replay` both act through this. */
export class Executor {
  readonly #seeker: Seeker;
  readonly #gate: Gate;
  readonly #user: User;
  readonly #emit: Emit;
  /** Fingerprints of steps that may have happened though they failed. */
  readonly #unknown = new Set<string>();

  constructor(seeker: Seeker, gate: Gate, user: User, emit: Emit) {
    this.#seeker = seeker;
    this.#gate = gate;
    this.#user = user;
    this.#emit = emit;
  }

  /** `following` are the steps planned after it, which one approval may cover too. */
  async execute(step: Step, following: Step[], cover?: Cover): Promise<Executed> {
    const executed = await this.#attempt(step, following, cover);
    const { shown, error, detail } = executed;
    await this.#emit({ type: 'step-finished', step: shown, ok: !error, detail: error ?? detail });
    return executed;
  }

  async #attempt(step: Step, following: Step[], cover?: Cover): Promise<Executed> {
    const { browser } = this.#seeker;
    // Until its field is found, nobody knows whether the text is a secret.
    let shown = formatStep(step.action === 'type' ? { ...step, text: SECRET_MASK } : step);
    if (await browser.wasTouched()) {
      await this.#user.waitToResume();
      await browser.wasTouched();
      return { step, shown, error: 'the user worked in the page meanwhile, so it did not run' };
    }

    for (let round = 0; round < MAX_ROUNDS; round++) {
      const located = await locate(this.#seeker, step);
      if ('error' in located) return { step, shown, error: located.error };
      const { page, step: action } = located;
      shown = describeStep(page, action);
      this.#gate.provenance.addPage(page);
      const print = fingerprint(page, action);
      if (this.#unknown.has(print))
        return { step, shown, error: 'it may have happened already, so it is not repeated' };

      if (!cover?.(page, action) && !(await this.#gate.admits(page, action))) {
        const refusal = await this.ask(page, action, following);
        if (refusal) return { step, shown, error: refusal };
        // The page is read again, so that an element swapped during the wait is asked about anew.
        continue;
      }
      const outcome = await this.#perform(shown, action as Action);
      if (!outcome.ok && outcome.kind === 'stale') continue;
      if (!outcome.ok && outcome.kind === 'unknown') this.#unknown.add(print);
      // With other values in the form, the same button is another action.
      if (outcome.ok && isEdit(step)) this.#unknown.clear();
      return {
        step,
        shown,
        before: page,
        ...(outcome.ok ? { detail: outcome.detail } : { error: outcome.error, unknown: outcome.kind === 'unknown' }),
      };
    }
    return { step, shown, error: 'its element keeps changing' };
  }

  async #perform(shown: string, action: Action): Promise<Outcome> {
    const { browser, signal } = this.#seeker;
    await this.#emit({ type: 'step-started', step: shown });
    signal.throwIfAborted();
    return browser.perform(action);
  }

  /** Puts a step to the user. Returns why it may not run, if so. */
  async ask(page: Snapshot, action: Step<Entry>, following: Step[], preview?: Preview): Promise<string | undefined> {
    const { browser } = this.#seeker;
    const resolved: Step<Entry>[] = [];
    for (const step of following) {
      const next = await resolve(this.#seeker, page, step);
      if ('error' in next) break;
      resolved.push(next.step);
    }
    await browser.highlight(targetOf(action));
    const approval = await this.#gate.ask(page, action, resolved, preview);
    await browser.highlight();
    // Looking around the page before answering is no reason to pause.
    await browser.wasTouched();

    if (approval.kind === 'absent')
      throw new TaskEnd('needs-approval', `This step needs approval: ${describeStep(page, action)}`);
    if (approval.kind === 'approve') return undefined;
    if (!approval.correction) return 'the user rejected it';
    this.#gate.provenance.addUserText(approval.correction);
    return `the user rejected it and says ${quote(approval.correction)}`;
  }
}
