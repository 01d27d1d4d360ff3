import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';

const VENV = 'training/.venv';
const PYTHON = path.join(VENV, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
const CONFIG = 'training/pyproject.toml';

function run(command, ...args) {
  const { status, error } = spawnSync(command, args, { stdio: 'inherit' });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

function findPython() {
  const isRecent = (command) =>
    spawnSync(command, ['-c', 'import sys; sys.exit(sys.version_info < (3, 11))']).status === 0;
  const found = ['python3', 'python'].find(isRecent);
  if (found) return found;
  console.error('Training needs Python 3.11 or later on PATH.');
  process.exit(1);
}

if (!existsSync(PYTHON)) run(findPython(), '-m', 'venv', VENV);
// PyTorch's Linux wheel can't be imported without gigabytes of CUDA libraries, and uv unpacks them in parallel.
run(PYTHON, '-m', 'pip', 'install', '--quiet', 'uv==0.14.0');
run(PYTHON, '-m', 'uv', 'pip', 'install', '--quiet', '--python', PYTHON, '-r', 'training/requirements.txt');

run(PYTHON, '-m', 'ruff', 'check', '--config', CONFIG, '.');
run(PYTHON, '-m', 'ruff', 'format', '--check', '--quiet', '--config', CONFIG, '--exclude', '*.md', '.');
run(PYTHON, '-m', 'pytest', '--quiet', 'training/tests');
run(PYTHON, '-m', 'mypy', '--config-file', CONFIG, 'training', 'bench');
