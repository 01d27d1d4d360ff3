import type { Desk, Report } from '../desk.ts';
import { formatStep } from '../language/format.ts';
import type { Step } from '../step.ts';

export async function useTool(desk: Desk, step: Extract<Step, { action: 'use' }>): Promise<Report> {
  const { tools, signal, emit } = desk.task;
  if (!tools) return { error: 'no tools are connected' };
  const error = tools.check(step.tool, step.input) ?? (await desk.executor.ask(await desk.look(), step, []));
  if (error) return { error };
  await emit({ type: 'step-started', step: formatStep(step) });
  const outcome = await tools.call(step.tool, step.input, desk.viewing, signal);
  if (!outcome.ok) return outcome;
  desk.gate.provenance.addText('a tool', outcome.text);
  return { text: `it returned:\n${outcome.text}` };
}
