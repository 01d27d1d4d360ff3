import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { CATALOGUE, hubPath, storedName } from '../models/catalogue.ts';
import { FAILED_UPSTREAM } from '../models/download.ts';
import { type CacheOptions, cachedModel } from './model-cache.ts';

const CHUNK_BYTES = 4 << 20;

/** Answers a hub path from the cache, downloading into it first. Only the catalogue's files are served. */
export async function serveMirror(
  route: string,
  request: IncomingMessage,
  response: ServerResponse,
  options: CacheOptions,
): Promise<void> {
  const files = CATALOGUE.flatMap((entry) => entry.files.map((file) => ({ entry, file })));
  const found = files.find(({ entry, file }) => hubPath(entry, file) === route);
  if (!found) return void response.writeHead(404).end();
  const folder = await cachedModel(found.entry, options).catch((error: Error) => error);
  if (folder instanceof Error) return void response.writeHead(FAILED_UPSTREAM).end(folder.message);
  await sendFile(path.join(folder.path, storedName(found.file)), request, response);
}

export async function sendFile(file: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { size } = await stat(file);
  const [range, first, last] = /^bytes=(\d+)-(\d*)$/.exec(request.headers.range ?? '') ?? [];
  const start = Number(first ?? 0);
  const end = Math.min(Number(last || size), size - 1);
  if (start > end) return void response.writeHead(416, { 'content-range': `bytes */${size}` }).end();
  response.writeHead(range ? 206 : 200, {
    'content-type': 'application/octet-stream',
    'content-length': end - start + 1,
    'accept-ranges': 'bytes',
    ...(range && { 'content-range': `bytes ${start}-${end}/${size}` }),
  });
  await pipeline(createReadStream(file, { start, end, highWaterMark: CHUNK_BYTES }), response);
}
