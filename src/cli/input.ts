import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import mime from 'mime';
import { z } from 'zod';
import { type Attachment, MAX_ATTACHMENT_BYTES } from '../agent/attachment.ts';
import { type Detail, parseDetails } from '../tools/details.ts';

/** Ends the command with exit code 2. */
export class UsageError extends Error {}

/** Takes an address as people type it: with a scheme, without one, or as the path of a file. */
export function toUrl(address: string): string {
  const text = address.trim();
  if (existsSync(text)) return pathToFileURL(text).href;
  const isLocal = /^(localhost|[\d.]+|\[::1\])(:\d+)?([/?#]|$)/.test(text);
  const isBare = /^[\w-]+(\.[\w-]+)+(:\d+)?([/?#]|$)/.test(text);
  const url = isLocal || isBare ? `${isLocal ? 'http' : 'https'}://${text}` : text;
  if (!URL.canParse(url)) throw new UsageError(`${JSON.stringify(address)} is neither a web address nor a file.`);
  return url;
}

export const Url = z.string().transform(toUrl);

function unreadable(file: string): (error: NodeJS.ErrnoException) => never {
  return ({ code, message }) => {
    throw new UsageError(code === 'ENOENT' ? `There is no file ${file}.` : `${file} cannot be read: ${message}`);
  };
}

async function readText(file: string): Promise<string> {
  return new TextDecoder().decode(await readFile(file).catch(unreadable(file)));
}

export async function readDetails(file: string): Promise<Detail[]> {
  const text = await readText(file);
  try {
    if (/[\0\ufffd]/.test(text)) throw new Error('It is not UTF-8 text. Save it as UTF-8.');
    return parseDetails(text);
  } catch (error) {
    throw new UsageError(`${file}: ${Object(error).message}`);
  }
}

/** Reads a file that holds a JSON array, and names the first thing that is wrong with it. */
export async function readList<T>(file: string, item: z.ZodType<T>): Promise<T[]> {
  const text = await readText(file);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new UsageError(`${file} is not JSON in UTF-8: ${Object(error).message}`);
  }
  const { data, error } = z.array(item).safeParse(json);
  if (data) return data;
  const [issue] = error.issues;
  throw new UsageError(`${file}${issue?.path.length ? `, at ${z.core.toDotPath(issue.path)}` : ''}: ${issue?.message}`);
}

export async function readAttachment(file: string): Promise<Attachment> {
  const { size } = await stat(file).catch(unreadable(file));
  if (size > MAX_ATTACHMENT_BYTES)
    throw new UsageError(`${file} is larger than the limit of ${MAX_ATTACHMENT_BYTES / 1e6} MB.`);
  return {
    name: path.basename(file),
    type: mime.getType(file) ?? '',
    base64: await readFile(file, 'base64').catch(unreadable(file)),
  };
}
