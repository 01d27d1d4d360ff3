import { readFile } from 'node:fs/promises';
import Papa from 'papaparse';
import { isAnswer } from '../suite/answers.ts';
import type { Check } from '../suite/task.ts';

export function all(...checks: Check[]): Check {
  return async (apps, ending) => (await Promise.all(checks.map((check) => check(apps, ending)))).every(Boolean);
}

export function not(check: Check): Check {
  return async (apps, ending) => !(await check(apps, ending));
}

export function answers(wanted: RegExp, wrong?: RegExp): Check {
  return (_, { answer }) => isAnswer(answer, wanted, wrong);
}

/** One file was saved, and it has a heading and exactly one row for each value, which is in a cell of that row. */
export function savesRows(values: string[]): Check {
  return async (_, { files: [file, ...others] }) => {
    if (!file || others.length > 0) return false;
    const rows = Papa.parse<string[]>(await readFile(file, 'utf8'), { skipEmptyLines: true }).data.slice(1);
    const rowsWith = (value: string) => rows.filter((row) => row.some((cell) => cell.includes(value)));
    return rows.length === values.length && values.every((value) => rowsWith(value).length === 1);
  };
}

/** A text area in an open tab holds the text. */
export function editorHolds(text: string): Check {
  return async (_, { pages }) => {
    const read = (areas: HTMLTextAreaElement[]) => areas.map(({ value }) => value);
    const frames = pages.flatMap((page) => page.frames());
    const values = await Promise.all(frames.map((frame) => frame.locator('textarea').evaluateAll(read)));
    return values.flat().some((value) => value.includes(text));
  };
}
