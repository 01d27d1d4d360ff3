// This runs before any package is installed, so it imports only Node's own modules until then.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const NODE = '20.19';
const INSTALLED = 'node_modules/.package-lock.json';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function quit(message) {
  console.error(message);
  process.exit(1);
}

/** Through a shell, because on Windows npm is a batch file. */
const succeeds = (command, stdio = ['ignore', 2, 2]) => spawnSync(command, { shell: true, stdio }).status === 0;

function step(label, command) {
  console.error(`${label}…`);
  if (!succeeds(command)) quit(`${label} failed. The output of "${command}" above says why.`);
}

function installChromium() {
  // Ubuntu's package is a snap, which can't read a profile in the temporary folder.
  if (!succeeds('grep -qx ID=debian /etc/os-release', 'ignore')) return;
  const sudo = process.getuid() === 0 ? '' : 'sudo -n ';
  if (!succeeds(`${sudo}apt-get --version`, 'ignore')) return;
  console.error('Installing Chromium…');
  succeeds(`${sudo}apt-get update && ${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y chromium`);
}

if (process.versions.node.localeCompare(NODE, 'en', { numeric: true }) < 0)
  quit(`Tiller needs Node ${NODE} or later, and this is ${process.versions.node}.`);

if (!existsSync(INSTALLED) || statSync(INSTALLED).mtimeMs < statSync('package-lock.json').mtimeMs)
  step('Installing packages', 'npm install --no-save --include=dev');
step('Building', 'node scripts/build.js');

const { tsImport } = await import('tsx/esm/api');
const { findChromium, NoChromiumError } = await tsImport('../src/cli/find-chromium.ts', import.meta.url);

function whyNoBrowser() {
  try {
    findChromium();
  } catch (error) {
    return error;
  }
}

if (whyNoBrowser() instanceof NoChromiumError) installChromium();
const problem = whyNoBrowser();
if (problem) quit(problem.message);
