import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { log } from './terminal.ts';

/** Never replaces a file: `write` must fail with EEXIST on a name that is taken, and is then given the next. */
export async function saveFile(
  folder: string,
  wanted: string,
  write: (file: string) => Promise<void>,
): Promise<string> {
  await mkdir(folder, { recursive: true });
  const { name, ext } = path.parse(wanted);
  for (let copy = 0; ; copy++) {
    const file = path.resolve(folder, `${name}${copy > 0 ? ` (${copy})` : ''}${ext}`);
    try {
      await write(file);
      log(`  Saved ${file}`);
      return file;
    } catch (error) {
      if (Object(error).code !== 'EEXIST') throw error;
    }
  }
}
