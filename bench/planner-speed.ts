// Usage: npx tsx bench/planner-speed.ts SIZE wasm|native|divergence...
import { readFile } from 'node:fs/promises';
import { cachedTokenizer } from '../src/cli/model-cache.ts';
import { openNativeNetwork } from '../src/cli/native-planner.ts';
import { serveModels } from '../src/cli/serve-models.ts';
import { buildPlanner } from '../src/models/builtin/build.ts';
import { PLANNER_SIZES, PLANNERS, type PlannerSize } from '../src/models/catalogue.ts';
import type { ChatRequest } from '../src/models/language-model.ts';
import type {} from '../test/models/harness/expose.ts';
import { openHarness } from '../test/models/harness/open.ts';
import { scratchCopy } from '../test/models/reference.ts';

const PROMPT_TOKENS = 512;
const REPLY_TOKENS = 32;
const COMPARED_POSITIONS = 64;

const tokenizer = await cachedTokenizer();
const source = await readFile(new URL('../docs/models.md', import.meta.url), 'utf8');
const ids = tokenizer.encode(source).slice(0, PROMPT_TOKENS);

async function timed<T>(work: Promise<T>): Promise<[T, number]> {
  const started = performance.now();
  return [await work, Math.round(performance.now() - started)];
}

/** Times the planner as the side panel meets it: in a fresh profile, served by the command line. */
async function speed(size: PlannerSize, native: boolean) {
  const server = await serveModels({ native, log: console.error });
  const { page, close } = await openHarness();
  const load = page.evaluateHandle(({ size, source }) => tiller.loadBuiltin(size, tiller.options(source)), {
    size,
    source: server.source,
  });
  const [model, loadMs] = await timed(load);
  const messages: ChatRequest['messages'] = [
    { role: 'user', content: `${tokenizer.decode(ids)}\n\nDescribe the city of Paris.` },
  ];
  const chat = (maxTokens: number) =>
    timed(
      model.evaluate((model, request) => model.chat(request, tiller.never), {
        messages,
        grammar: 'root ::= [^\\n]+ "\\n"',
        maxTokens,
        temperature: 0,
      }),
    );
  const [{ prefilledTokens }, prefillMs] = await chat(1);
  const [{ text }, replyMs] = await chat(REPLY_TOKENS);
  await close();
  await server.close();
  const prefillPerSecond = Math.round((prefilledTokens / prefillMs) * 1000);
  return { loadMs, prefillPerSecond, msPerReplyToken: Math.round(replyMs / tokenizer.encode(text).length), text };
}

/** The mean KL divergence of the native format's predictions from float32's. */
async function divergence(size: PlannerSize) {
  const base = PLANNERS[size];
  const folder = await scratchCopy(base);
  const options = { signal: new AbortController().signal, onProgress() {} };
  async function logProbabilities(device: 'wasm' | 'native') {
    const network = await openNativeNetwork(
      base.architecture,
      folder,
      await buildPlanner({ base, device }, folder, options),
    );
    const { rows } = await network.predict(ids, COMPARED_POSITIONS, options.signal);
    await network.release();
    return rows.flatMap((row) => {
      const logTotal = Math.log(row.reduce((sum, logit) => sum + Math.exp(logit), 0));
      return Array.from(row, (logit) => logit - logTotal);
    });
  }
  const exact = await logProbabilities('wasm');
  const rounded = await logProbabilities('native');
  await folder.discard();
  return exact.reduce((sum, p, index) => sum + Math.exp(p) * (p - (rounded[index] ?? 0)), 0) / COMPARED_POSITIONS;
}

const [given, ...modes] = process.argv.slice(2);
const size = PLANNER_SIZES.find((candidate) => candidate === given);
if (!size) throw new Error(`Name a size: ${PLANNER_SIZES.join(', ')}.`);
for (const mode of modes) {
  console.log(size, mode, await (mode === 'divergence' ? divergence(size) : speed(size, mode === 'native')));
}
