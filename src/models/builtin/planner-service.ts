import type { PlannerSize } from '../catalogue.ts';
import type { ChatReply, ChatRequest } from '../language-model.ts';
import type { LoadOptions, Progress } from '../sources.ts';
import type { Build } from './build.ts';
import type { Device } from './linear.ts';

/** What the command line does for the extension. Each is a POST with `input` as JSON and perhaps a file. */
export interface PlannerService {
  /** The file is the adapter, if there is one. The build's files are then at `SIZE/NAME`. */
  build: { input: { size: PlannerSize; device: Device }; output: Build };
  load: { input: { size: PlannerSize; build: Build }; output: null };
  chat: { input: { size: PlannerSize; build: Build; request: ChatRequest }; output: ChatReply };
}

/** A response is lines of JSON: any progress, then the outcome. */
export type ServiceLine<Output> = { progress: Progress } | { error: string } | { output: Output };

export async function callService<Method extends keyof PlannerService>(
  method: Method,
  input: PlannerService[Method]['input'],
  { source, signal, onProgress }: LoadOptions,
  file?: Blob,
): Promise<PlannerService[Method]['output']> {
  const body = new FormData();
  body.set('input', JSON.stringify(input));
  if (file) body.set('file', file);
  let outcome: Exclude<ServiceLine<PlannerService[Method]['output']>, { progress: Progress }> | undefined;
  try {
    const response = await fetch(`${source.planners}/${method}`, { method: 'POST', body, signal });
    let pending = '';
    for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
      const lines = (pending + text).split('\n');
      pending = lines.pop() ?? '';
      for (const line of lines.map((json) => JSON.parse(json))) {
        if ('progress' in line) onProgress(line.progress);
        else outcome = line;
      }
    }
  } catch {
    signal.throwIfAborted();
  }
  if (!outcome) throw new Error('The tiller command that serves the planner has stopped. Start it again.');
  if ('error' in outcome) throw new Error(outcome.error);
  return outcome.output;
}
