import { existsSync } from 'node:fs';
import { mkdtemp, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { cachedModel } from '../../src/cli/model-cache.ts';
import { PLANNERS, type PlannerSize, TOKENIZER } from '../../src/models/catalogue.ts';
import { CannotInstallError, findOnPath, fromCondaForge, run, TOOLS } from '../apps/install.ts';
import { freePort, HOST, originOf, serveProgram } from '../apps/serve.ts';

const WRITE_GGUF = fileURLToPath(new URL('write_gguf.py', import.meta.url));

/** The hub has SmolLM2's own weights as safetensors, which llama.cpp can't read. */
async function cachedGguf(size: PlannerSize): Promise<string> {
  const file = path.join(TOOLS, `smollm2-${size}-q8_0.gguf`);
  if (existsSync(file)) return file;
  if (!findOnPath('python3')) throw new CannotInstallError('Converting a model for llama.cpp needs python3 on PATH.');
  console.error(`Converting SmolLM2 ${size} for llama.cpp`);
  const weights = path.join((await cachedModel(PLANNERS[size])).path, 'model.safetensors');
  const tokenizer = path.join((await cachedModel(TOKENIZER)).path, 'tokenizer.json');
  const scratch = await mkdtemp(`${file}-`);
  try {
    const python = path.join(scratch, 'bin', 'python');
    const partial = path.join(scratch, 'model.gguf');
    await run('python3', ['-m', 'venv', scratch]).catch(() => {
      throw new CannotInstallError("Converting a model for llama.cpp needs Python's venv module (python3-venv).");
    });
    await run(python, ['-m', 'pip', 'install', '--quiet', 'gguf==0.19.0']);
    await run(python, [WRITE_GGUF, weights, tokenizer, JSON.stringify(PLANNERS[size].architecture), partial]);
    await rename(partial, file);
    return file;
  } finally {
    await rm(scratch, { recursive: true });
  }
}

/** Serves untrained SmolLM2-Instruct until the signal aborts, and gives the API's address, ending in `/v1`. */
export async function startLlamaCpp(size: PlannerSize, signal: AbortSignal, chosenPort?: number): Promise<string> {
  // Left to choose, the solver may take a build that brings gigabytes of CUDA.
  const program = await fromCondaForge(process.platform === 'linux' ? 'llama.cpp=*=cpu*' : 'llama.cpp', 'llama-server');
  const model = await cachedGguf(size);
  const port = chosenPort ?? (await freePort());
  const args = ['--model', model, '--host', HOST, '--port', `${port}`, '--ctx-size', '8192', '--parallel', '1'];
  await serveProgram(program, args, `${originOf(port)}/health`, { signal });
  return `${originOf(port)}/v1`;
}
