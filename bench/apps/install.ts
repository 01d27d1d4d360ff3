import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';

export const run = promisify(execFile);
export const isRoot = process.getuid?.() === 0;
export const TOOLS = path.resolve(process.env.TILLER_CACHE || path.join(homedir(), '.cache', 'tiller'));

/** A program is missing, and this machine has no way to install it unattended. */
export class CannotInstallError extends Error {}

export function findOnPath(command: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return folders.map((folder) => path.join(folder, command)).find((file) => existsSync(file));
}

/** Installs the packages unless `proof`, a file of theirs, exists. */
export async function fromDebian(packages: string[], proof: string): Promise<void> {
  if (existsSync(proof)) return;
  const install = ['install', '--yes', '--no-install-recommends', ...packages];
  if (!isRoot || !findOnPath('apt-get')) {
    throw new CannotInstallError(`${proof} is missing. On Debian run "sudo apt-get ${install.join(' ')}".`);
  }
  console.error(`Installing ${packages.join(', ')}`);
  await run('apt-get', ['update']);
  await run('apt-get', install, { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

/** Gives the path of `command`: the one on PATH, else one from the conda-forge package `spec`. */
export async function fromCondaForge(spec: string, command: string): Promise<string> {
  const prefix = path.join(TOOLS, command);
  const file = findOnPath(command) ?? path.join(prefix, 'bin', command);
  if (existsSync(file)) return file;
  if (!findOnPath('micromamba')) {
    throw new CannotInstallError(`${command} is not on PATH, and neither is micromamba, which could install it.`);
  }
  console.error(`Installing ${spec}`);
  await run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, '--channel', 'conda-forge', spec]);
  return file;
}

/** Gives the package's folder. It is kept out of the project, which does not depend on it. */
export async function fromNpm(name: string, version: string): Promise<string> {
  const prefix = path.join(TOOLS, `${name}-${version}`);
  const folder = path.join(prefix, 'node_modules', name);
  if (existsSync(folder)) return folder;
  console.error(`Installing ${name}`);
  await mkdir(prefix, { recursive: true });
  await run('npm', ['install', '--prefix', prefix, '--no-audit', `${name}@${version}`]);
  return folder;
}

/** Gives the folder that the wheel is unpacked in. None of its code is run. */
export async function fromPypi(name: string, version: string): Promise<string> {
  const folder = path.join(TOOLS, `${name}-${version}`);
  if (existsSync(path.join(folder, name))) return folder;
  if (!findOnPath('python3')) throw new CannotInstallError(`${name} is fetched with pip, and python3 is not on PATH.`);
  console.error(`Installing ${name}`);
  const options = ['--no-deps', '--no-compile', '--only-binary', ':all:', '--target', folder];
  await run('python3', ['-m', 'pip', 'install', ...options, `${name}==${version}`]);
  return folder;
}
