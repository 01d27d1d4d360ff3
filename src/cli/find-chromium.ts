import { existsSync } from 'node:fs';
import path from 'node:path';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const INSTALLED = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA].flatMap((folder) =>
    folder ? [path.join(folder, 'Google/Chrome/Application/chrome.exe')] : [],
  ),
];

export class NoChromiumError extends Error {}

export function findChromium(): string {
  const chosen = process.env.TILLER_CHROMIUM;
  if (chosen && !existsSync(chosen)) throw new Error(`TILLER_CHROMIUM names ${chosen}, which does not exist.`);
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => path.join(folder, command)));
  const found = chosen || [...onPath, ...INSTALLED].find((file) => existsSync(file));
  if (found) return found;
  throw new NoChromiumError(
    'Tiller needs Chromium or Chrome 125 or later. On Debian run "sudo apt-get install chromium"; elsewhere ' +
      'install Chrome from https://www.google.com/chrome/, or set TILLER_CHROMIUM to the browser that you have.',
  );
}
