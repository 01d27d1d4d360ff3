// Prints the best tables and lists of each saved page in a folder, to be checked against the page.
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { clip } from '../src/page/words.ts';
import { openTableReader } from '../test/support/read-tables.ts';

const [folder, only = ''] = process.argv.slice(2);
if (!folder) throw new Error('Usage: npx tsx bench/tables.ts FOLDER [PATTERN]');

const reader = await openTableReader();
const line = (cells: string[]): string => clip(cells.map((cell) => clip(cell, 28)).join(' | '), 240);
for (const file of (await readdir(folder)).filter((name) => name.endsWith('.html') && name.match(only))) {
  await reader.page.goto(pathToFileURL(path.resolve(folder, file)).href);
  const start = performance.now();
  const tables = await reader.read();
  console.log(`\n${file}: ${tables.length} found in ${Math.round(performance.now() - start)} ms`);
  for (const { name, columns, rows } of tables.slice(0, 2)) {
    console.log(`  ${clip(name, 50)}: ${rows.length} rows\n    ${line(columns)}`);
    for (const { cells } of [...rows.slice(0, 1), ...rows.slice(1).slice(-1)]) console.log(`    ${line(cells)}`);
  }
}
await reader.close();
