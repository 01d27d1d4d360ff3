import { computed } from '@preact/signals';
import { adapterUrl } from '../../src/models/builtin/shipped-adapters.ts';
import type { PlannerSize } from '../../src/models/catalogue.ts';
import { checkMachine } from '../../src/models/machine.ts';
import type { PlannerChoice } from '../../src/models/planner-choice.ts';
import { modelName } from '../../src/models/webllm/variants.ts';
import { settings, source } from './settings.ts';

export const machine = await checkMachine(source.value);

export const choice = computed(() => settings.value.planner);

export const sizeOf = ({ size }: { size?: PlannerSize }): PlannerSize => size ?? machine.size;

export function plannerName(planner: PlannerChoice): string {
  if (planner.kind === 'builtin') return `Built-in ${sizeOf(planner).toUpperCase()}`;
  return planner.kind === 'webllm' ? planner.id : planner.model;
}

/** The next trained size up or down that this machine can run. Any built-in size is below a general model. */
export function neighbour(planner: PlannerChoice, direction: 'larger' | 'smaller'): PlannerChoice | undefined {
  if (planner.kind !== 'builtin') return direction === 'smaller' ? { kind: 'builtin' } : undefined;
  const sizes = direction === 'larger' ? machine.sizes : machine.sizes.toReversed();
  const size = sizes.slice(sizes.indexOf(sizeOf(planner)) + 1).find(adapterUrl);
  return size && { kind: 'builtin', size };
}

/** The WebLLM model that suits this machine, while the built-in planner is in use. */
export const recommended = computed(() =>
  choice.value.kind === 'builtin' && machine.webllm ? modelName(machine.webllm) : undefined,
);
