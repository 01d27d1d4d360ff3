import { type Passage, pagePassages, renderPassages } from '../../page/passages.ts';
import { siteOf } from '../../page/site.ts';
import type { Snapshot } from '../../page/snapshot.ts';
import { quote } from '../../page/words.ts';
import { findPassages, sourceOf } from '../../tools/read/find-passages.ts';
import { pdfPassages } from '../../tools/read/pdf.ts';
import { summarise as keySentences } from '../../tools/read/summarise.ts';
import { counted, type Problem } from '../../tools/table/table.ts';
import { bytesOf } from '../attachment.ts';
import type { Desk, Report } from '../desk.ts';
import type { Source } from '../events.ts';

/** A passage, with the address or the file that it is from. */
export type Quoted = Passage & { from: string };

const ADMITS_IGNORANCE = /\b(not|no|nothing|cannot|unknown)\b|n['’]t\b/i;

/** The text of the page, or of the PDF that the tab shows, and of any attached PDF. */
async function textAtHand(desk: Desk): Promise<Quoted[] | Problem> {
  const page = await desk.look();
  const shown = await desk.task.reader.pdf();
  const attached = desk.task.files?.filter(({ name }) => /\.pdf$/i.test(name)) ?? [];
  const pdfs = [
    ...(shown ? [{ from: page.url, bytes: shown }] : []),
    ...attached.map((file) => ({ from: file.name, bytes: bytesOf(file) })),
  ];
  let all: Quoted[] = shown ? [] : pagePassages(page).map((passage) => ({ ...passage, from: page.url }));
  for (const { from, bytes } of pdfs) {
    const passages = await pdfPassages(bytes);
    if ('error' in passages) return { error: `${quote(from)}: ${passages.error}` };
    all = all.concat(passages.map((passage) => ({ ...passage, from })));
  }
  return all;
}

function keep(desk: Desk, passages: Quoted[]): void {
  desk.passages.unshift(...passages);
  for (const { from, text } of passages) desk.gate.provenance.addText(siteOf(from), text);
}

export async function read(desk: Desk, question: string): Promise<Report> {
  const all = await textAtHand(desk);
  if ('error' in all) return all;
  const { embed, signal } = desk.task;
  const found = (await findPassages(all, { ...desk.viewing, goal: question }, embed && { embed, signal })) as Quoted[];
  keep(desk, found);
  return {
    text: `found:\n${renderPassages(found)}`,
    detail: found.length > 0 ? counted(found.length, 'passage') : 'the page does not say',
  };
}

export async function summarise(desk: Desk): Promise<Report> {
  const all = await textAtHand(desk);
  if ('error' in all) return all;
  const sentences = keySentences(all, desk.viewing) as Quoted[];
  if (sentences.length === 0) return { error: 'the page has no text' };
  keep(desk, sentences);
  desk.finding = sentences.map(({ text }) => text).join(' ');
  return { text: `its key sentences are:\n${renderPassages(sentences)}` };
}

/** Finds the passage behind an answer. One that follows a fruitless `read` and has none was made up. */
export function backAnswer(desk: Desk, page: Snapshot, answer?: string): { source?: Source; doubt?: string } {
  const last = desk.progress.attempts.at(-1)?.step.action;
  // After steps that act, the planner's last words are a report, not an answer.
  if (!answer || !(last === undefined || last === 'read' || desk.task.goal.includes('?') || desk.passages.length > 0))
    return {};
  if (desk.finding) return {};
  const onPage = (): Quoted[] => pagePassages(page).map((passage) => ({ ...passage, from: page.url }));
  const found = (sourceOf(answer, desk.passages) ?? sourceOf(answer, onPage())) as Quoted | undefined;
  if (found)
    return {
      source: { text: found.text, id: found.id, place: found.page ? `${found.from}, page ${found.page}` : found.from },
    };
  const isMadeUp =
    last === 'read' && (desk.passages.length === 0 || /\d/.test(answer)) && !ADMITS_IGNORANCE.test(answer);
  // The built-in planner can only copy an answer, so one with no source is no answer.
  return isMadeUp || desk.task.planner.plansRest ? { doubt: 'nothing that was read backs that answer' } : {};
}
