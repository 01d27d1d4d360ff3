import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { sendFile } from '../../src/cli/mirror.ts';
import { type DiskFolder, diskFolder } from '../../src/cli/model-cache.ts';
import { serveModels } from '../../src/cli/serve-models.ts';
import { type CatalogueEntry, TOKENIZER } from '../../src/models/catalogue.ts';
import { download } from '../../src/models/download.ts';
import type { Folder } from '../../src/models/folder.ts';
import type { LoadOptions } from '../../src/models/sources.ts';
import { openHarness } from './harness/open.ts';

const CONTENT = randomBytes(300_000);
const ENTRY: CatalogueEntry = {
  id: 'sample',
  label: 'Sample',
  repository: 'test/sample',
  revision: 'main',
  files: [{ path: 'weights', bytes: CONTENT.length, sha256: createHash('sha256').update(CONTENT).digest('hex') }],
};

type Answer = (request: IncomingMessage, response: ServerResponse) => unknown;

let root: string;
let folder: DiskFolder;

beforeEach(async () => {
  root = await mkdtemp(path.join(tmpdir(), 'tiller-download-'));
  folder = await diskFolder(path.join(root, 'sample'));
  await writeFile(path.join(root, 'original'), CONTENT);
  return () => rm(root, { recursive: true });
});

const properly: Answer = (request, response) =>
  sendFile(path.join(root, 'original'), request, response).catch(() => {});
const hangUp: Answer = (_, response) => response.destroy();
const firstThird: Answer = (_, response) =>
  response.writeHead(200, { 'content-length': CONTENT.length }).write(CONTENT.subarray(0, 100_000));
const breakOff: Answer = (request, response) => {
  firstThird(request, response);
  setTimeout(() => response.destroy(), 500);
};

/** A hub that gives each answer in turn, and then repeats the last. */
async function hub(...answers: Answer[]) {
  const ranges: (string | undefined)[] = [];
  const server = createServer((request, response) => {
    const answer = answers[ranges.length] ?? answers.at(-1);
    ranges.push(request.headers.range);
    answer?.(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { mirror: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, ranges };
}

const fetchFrom = (mirror?: string, options: Partial<LoadOptions> = {}, into: Folder = folder, entry = ENTRY) =>
  download(entry, into, { source: { mirror }, signal: new AbortController().signal, onProgress() {}, ...options });

const isIntact = async () => CONTENT.equals(await readFile(path.join(folder.path, 'weights')));

test('a broken download resumes where it stopped', async () => {
  const { mirror, ranges } = await hub(breakOff, properly);
  const onProgress = vi.fn();
  await fetchFrom(mirror, { onProgress });
  expect(ranges).toEqual([undefined, 'bytes=100000-']);
  expect(await isIntact()).toBe(true);
  expect(onProgress).toHaveBeenLastCalledWith({ label: 'Downloading Sample', loaded: 300_000, total: 300_000 });
});

test('it starts again if the server ignores the range', async () => {
  await fetchFrom((await hub(breakOff, (_, response) => response.end(CONTENT))).mirror);
  expect(await isIntact()).toBe(true);
});

test('a cancelled download is resumed by the next', async () => {
  const { mirror, ranges } = await hub(firstThird, properly);
  await expect(fetchFrom(mirror, { signal: AbortSignal.timeout(500) })).rejects.toMatchObject({ name: 'TimeoutError' });
  await fetchFrom(mirror);
  expect(ranges).toEqual([undefined, 'bytes=100000-']);
  expect(await isIntact()).toBe(true);
});

test('a corrupt file is discarded, so that the next try works', async () => {
  const { mirror } = await hub((_, response) => response.end(Buffer.from(CONTENT).reverse()), properly);
  await expect(fetchFrom(mirror)).rejects.toThrow('The download of Sample was damaged');
  expect(await folder.list()).toEqual([]);
  await fetchFrom(mirror);
  expect(await isIntact()).toBe(true);
});

test('a dead connection is put in plain words', async () => {
  await expect(fetchFrom((await hub(hangUp)).mirror)).rejects.toThrow(
    /Could not download Sample .* Check your connection/,
  );
});

test('a full disk is put in plain words', async () => {
  const write = () => Promise.reject(Object.assign(new Error('write failed'), { code: 'ENOSPC' }));
  const full: Folder = { ...folder, append: async (name) => ({ ...(await folder.append(name)), write }) };
  await expect(fetchFrom((await hub(properly)).mirror, {}, full)).rejects.toThrow('not enough disk space for Sample');
});

test('two commands at once download a file once', async () => {
  const { mirror, ranges } = await hub(properly);
  await Promise.all([fetchFrom(mirror), fetchFrom(mirror, {}, await diskFolder(folder.path))]);
  expect(ranges).toHaveLength(1);
  expect(await isIntact()).toBe(true);
});

test('the extension resumes a download that was cancelled', async () => {
  const { mirror, ranges } = await hub(firstThird, properly);
  const { page, close } = await openHarness();
  onTestFinished(close);
  const cancelled = await page.evaluate(
    async ({ entry, mirror }) => {
      const stop = new AbortController();
      const options = tiller.options({ mirror });
      const first = tiller.ensureStored(entry, { ...options, signal: stop.signal, onProgress: () => stop.abort() });
      const reason = await first.catch(({ name }) => name);
      await tiller.ensureStored(entry, options);
      return reason;
    },
    { entry: ENTRY, mirror },
  );
  expect(cancelled).toBe('AbortError');
  expect(ranges).toEqual([undefined, expect.stringMatching(/^bytes=[1-9]\d*-$/)]);
});

describe("the command line's mirror", () => {
  async function mirrorOf(...answers: Answer[]) {
    vi.stubEnv('TILLER_CACHE', path.join(root, 'cache'));
    vi.stubEnv('HF_ENDPOINT', (await hub(...answers)).mirror);
    const { source, close } = await serveModels({ native: true, log() {} });
    onTestFinished(async () => {
      vi.unstubAllEnvs();
      await close();
    });
    return source;
  }

  test('passes on why it could not download', async () => {
    const { mirror } = await mirrorOf((_, response) => response.writeHead(403).end());
    await expect(fetchFrom(mirror, {}, folder, TOKENIZER)).rejects.toThrow('answered 403');
  });

  test('answers nothing without its secret, and no file outside the catalogue', async () => {
    const { mirror = '', planners = '' } = await mirrorOf(properly);
    const guessed = planners.replace(/[\da-f-]{36}/, 'guess');
    expect((await fetch(`${guessed}/chat`, { method: 'POST', body: new FormData() })).status).toBe(404);
    expect((await fetch(`${mirror}/test/sample/resolve/main/weights`)).status).toBe(404);
    expect((await fetch(`${planners}/135m/..%2F..%2Foriginal`)).status).toBe(404);
  });
});
