// The command line drives the real extension through this page, in place of the panel's interface.
import type { Automation } from '../../src/cli/automation-api.ts';
import { find, observe } from './inspect.ts';
import { record, replay } from './replay.ts';
import { prepare, run } from './run.ts';
import { stopping } from './session.ts';

const stop = (): void => stopping.abort(new Error('You stopped the task.'));

Object.assign(globalThis, { tiller: { prepare, run, observe, find, replay, record, stop } satisfies Automation });
