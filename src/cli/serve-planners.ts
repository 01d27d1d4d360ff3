import type { IncomingMessage, ServerResponse } from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { buildPlanner } from '../models/builtin/build.ts';
import type { PlannerService, ServiceLine } from '../models/builtin/planner-service.ts';
import { PLANNER_SIZES, PLANNERS } from '../models/catalogue.ts';
import type { Progress } from '../models/sources.ts';
import { sendFile } from './mirror.ts';
import { type CacheOptions, cachedModel } from './model-cache.ts';
import type { NativePlanner } from './native-planner.ts';

type Options = Required<CacheOptions> & { native: NativePlanner };

type Methods = {
  [Method in keyof PlannerService]: (
    input: PlannerService[Method]['input'],
    options: Options,
    file?: Blob,
  ) => Promise<PlannerService[Method]['output']>;
};

const METHODS: Methods = {
  async build({ size, device }, options, adapter) {
    const base = PLANNERS[size];
    return buildPlanner({ base, device, adapter }, await cachedModel(base, options), options);
  },
  load: (choice, { native }) => native.use(choice, async () => null),
  chat: (input, { native, signal }) => native.use(input, (decoder) => decoder.chat(input.request, signal)),
};

/** The other end of `callService`, and the files that it builds. */
export async function servePlanners(
  route: string,
  request: IncomingMessage,
  response: ServerResponse,
  options: Options,
): Promise<void> {
  const [, first = '', name = ''] = route.split('/');
  const size = PLANNER_SIZES.find((candidate) => candidate === first);
  if (size && /^\w+-\w+\.\w+$/.test(name)) {
    return sendFile(path.join((await cachedModel(PLANNERS[size], options)).path, name), request, response);
  }
  if (request.method !== 'POST' || !Object.hasOwn(METHODS, first)) return void response.writeHead(404).end();

  const headers = { 'content-type': request.headers['content-type'] ?? '' };
  const form = await new Response(new Uint8Array(await buffer(request)), { headers }).formData();
  const file = form.get('file');
  const send = (line: ServiceLine<unknown>) => response.write(`${JSON.stringify(line)}\n`);
  const onProgress = (progress: Progress) => {
    options.onProgress(progress);
    send({ progress });
  };
  response.writeHead(200, { 'content-type': 'application/x-ndjson' }).flushHeaders();
  const method = METHODS[first as keyof Methods];
  await method(
    JSON.parse(String(form.get('input'))),
    { ...options, onProgress },
    file instanceof Blob ? file : undefined,
  ).then(
    (output) => send({ output }),
    (error: Error) => send({ error: error.message }),
  );
  response.end();
}
