import { z } from 'zod';
import type { ReplayResult } from '../../agent/replay.ts';
import type { Step } from '../../agent/step.ts';
import { withExtension } from '../extension.ts';
import { readAttachment, readList, Url } from '../input.ts';
import type { CommonOptions } from '../options.ts';
import { log, print } from '../terminal.ts';

const target = z.object({
  name: z.string(),
  role: z.string().optional(),
  near: z.string().optional(),
  ordinal: z.int().optional(),
});

const ReplayStep: z.ZodType<Step> = z.discriminatedUnion('action', [
  z.object({ action: z.enum(['click', 'hover']), target }),
  z.object({ action: z.literal('type'), target, text: z.string(), submit: z.boolean().optional() }),
  z.object({ action: z.literal('select'), target, option: z.string() }),
  z.object({ action: z.literal('check'), target, checked: z.boolean().default(true) }),
  z.object({ action: z.literal('press'), key: z.string(), target: target.optional() }),
  z.object({ action: z.literal('scroll'), direction: z.enum(['up', 'down']), target: target.optional() }),
  z.object({ action: z.literal('upload'), target, file: z.string() }),
  z.object({ action: z.literal('drag'), target, to: target }),
  z.object({ action: z.literal('dialog'), accept: z.boolean(), text: z.string().optional() }),
  z.object({ action: z.literal('open'), url: z.string() }),
  z.object({ action: z.literal('switch'), tab: z.string() }),
  z.object({ action: z.literal('back') }),
]);

const Routine = z.object({ name: z.string().optional(), url: Url, steps: z.array(ReplayStep) });

export async function replay(file: string, options: CommonOptions): Promise<boolean> {
  const routines = await readList(file, Routine);
  const results: (ReplayResult & { name: string })[] = [];
  await withExtension(options, async ({ call, finishTask }) => {
    for (const [index, { name = `routine ${index + 1}`, url, steps }] of routines.entries()) {
      log(name);
      // A file that can't be read fails its own step, and not the routines around it.
      const read = (path: string) =>
        readAttachment(path).then(
          (attachment) => [{ ...attachment, path }],
          ({ message }) => void log(message),
        );
      const files = await Promise.all(steps.map((step) => (step.action === 'upload' ? read(step.file) : undefined)));
      const routine = { url, steps, files: files.flatMap((each) => each ?? []), approveAll: Boolean(options.yes) };
      const failed = ({ message }: Error): ReplayResult => ({
        ok: false,
        steps: [{ ok: false, error: message }],
        ms: 0,
      });
      results.push({ name, ...(await call('replay', routine).catch(failed)) });
      await finishTask();
    }
  });
  print(
    options.json,
    results,
    results.map(
      ({ name, ok, steps }) => `${name}: ${ok ? 'ok' : `step ${steps.length} failed: ${steps.at(-1)?.error}`}`,
    ),
  );
  return results.every(({ ok }) => ok);
}
