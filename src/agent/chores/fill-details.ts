import { FIELDS } from '../../page/roles.ts';
import { type Entry, has, type Snapshot } from '../../page/snapshot.ts';
import { closest, isFraming, layerOf } from '../../page/structure.ts';
import { quote } from '../../page/words.ts';
import { valueFor } from '../../tools/details.ts';
import type { Desk, Report } from '../desk.ts';
import type { Step } from '../step.ts';

const SKIPPED = ['disabled', 'readonly', 'secret', 'searches'] as const;
const formOf = (field: Entry): Entry | undefined => layerOf(field) ?? closest(field, ({ role }) => role === 'form');

function stepFor(page: Snapshot, field: Entry, value: string): Step {
  const namesakes = page.entries.filter(({ role, name }) => role === field.role && name === field.name);
  const target = {
    role: field.role,
    name: field.name,
    ordinal: namesakes.length > 1 ? namesakes.indexOf(field) + 1 : undefined,
  };
  return field.options ? { action: 'select', target, option: value } : { action: 'type', target, text: value };
}

/** Fills the form that asks for most of the user's details. Text that is there stays, and nothing is sent. */
export async function fillDetails(desk: Desk): Promise<Report> {
  const { details = [] } = desk.task;
  if (details.length === 0) return { error: 'the user has saved no details; ask for the values' };
  const page = await desk.look();
  const fields = page.entries.filter((entry) => FIELDS.has(entry.role) && !SKIPPED.some((flag) => has(entry, flag)));
  const values = new Map(fields.map((field) => [field, valueFor([field.name, ...(field.aliases ?? [])], details)]));
  const weight = (form: Entry | undefined): number =>
    fields.reduce(
      (sum, field) => sum + (formOf(field) === form && values.get(field) ? (isFraming(field) ? 0.5 : 1) : 0),
      0,
    );
  const [form] = [...new Set(fields.map(formOf))].sort((a, b) => weight(b) - weight(a));
  if (weight(form) === 0) return { error: 'no field on this page matches the saved details' };

  const open = fields.filter((field) => formOf(field) === form && (!field.value || field.options));
  const steps = open.flatMap((field) => {
    const value = values.get(field);
    return value ? stepFor(page, field, value) : [];
  });
  const differs = (field: Entry): boolean =>
    !open.includes(field) && ![undefined, field.value].includes(values.get(field));
  const kept = fields.filter((field) => formOf(field) === form && differs(field)).map(({ name }) => quote(name));
  if (steps.length === 0 && kept.length > 0)
    return { error: `nothing was filled, because other text is already in ${kept.join(', ')}` };
  desk.gate.provenance.addUserText(open.map((field) => values.get(field) ?? '').join(' '));
  for (const [index, step] of steps.entries()) {
    const attempt = await desk.executor.execute(step, steps.slice(index + 1));
    desk.progress.attempts.push(attempt);
    if (attempt.error) return { error: attempt.error };
  }
  const empty = open.filter((field) => !values.get(field) && !field.value).map(({ name }) => quote(name));
  const listed = (lead: string, names: string[]): string[] =>
    names.length > 0 ? [`${lead}: ${names.slice(0, 10).join(', ')}`] : [];
  const detail = [
    `filled ${steps.length}`,
    ...listed('still empty', empty),
    ...listed('left with other text', kept),
  ].join('; ');
  return { text: `${detail}.`, detail };
}
