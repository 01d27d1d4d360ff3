import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findOnPath } from '../../bench/apps/install.ts';
import { from } from '../../bench/suite/script.ts';
import { scriptedEndpoint } from '../../src/learning/eval/scripted-endpoint.ts';

function tillerEval(...args: string[]): Promise<{ code: unknown; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    execFile(process.execPath, ['bin/tiller.js', 'eval', ...args], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

test('scripted solutions pass through the real loop to the reference servers, and get no rate', async () => {
  const { code, stdout } = await tillerEval('tools', '--scripted', '--only', 'three-1', '--json');
  expect(JSON.parse(stdout)).toEqual({
    suite: 'tools',
    scripted: true,
    outcomes: [
      expect.objectContaining({ stateRight: true, calls: { made: 3, validTool: 3, schemaKept: 3, succeeded: 3 } }),
    ],
  });
  expect(code).toBe(0);
});

test("a planner's wrong calls are scored from the loop's own events", async () => {
  const calls = ['use get_sum {}', 'use get-sum {"a":1}', 'use read_text_file {"path":"absent"}', 'use read_graph {}'];
  const planner = await scriptedEndpoint(...calls, 'done');
  onTestFinished(() => planner.close());
  const { stdout } = await tillerEval('tools', '--only', 'two-2', '--planner', planner.url, '--model', 'm', '--json');
  expect(JSON.parse(stdout)).toMatchObject({
    execution: { validTool: { count: 3, of: 4 }, schemaKept: { count: 2, of: 3 }, callSucceeded: { count: 1, of: 4 } },
    outcomes: [{ stateRight: false }],
  });
});

test.skipIf(!findOnPath('python3'))("MiniWoB++'s own reward tells success from a false done", async () => {
  const folder = await mkdtemp(path.join(tmpdir(), 'tiller-split-'));
  const splitFile = path.join(folder, 'split.json');
  await writeFile(splitFile, JSON.stringify({ train: ['enter-text'] }));
  const enter = (text: string) => `type "${text}" into textbox "Enter"\nclick button "Submit"`;
  const planner = await scriptedEndpoint(from(/Goal: Enter "(\w+)"/, enter), 'done', enter('wrong'), 'done');
  onTestFinished(async () => {
    planner.close();
    await rm(folder, { recursive: true });
  });

  const episodes = ['--split-file', splitFile, '--split', 'train', '--seeds', '0-1'];
  const { code, stdout } = await tillerEval('miniwob', ...episodes, '--planner', planner.url, '--model', 'm', '--json');
  const { groups, outcomes } = JSON.parse(stdout);
  expect(outcomes).toMatchObject([
    { name: 'enter-text:0', status: 'done', stateRight: true },
    { name: 'enter-text:1', status: 'done', stateRight: false },
  ]);
  expect(groups).toMatchObject([{ success: { count: 1, of: 2 }, falseDone: { count: 1, of: 2 } }]);
  expect(JSON.stringify(planner.requests)).not.toMatch(/Last reward|START/);
  expect(code).toBe(0);
});

test.each([
  [['nothing'], 'There is no suite "nothing"'],
  [['miniwob'], 'Add --split-file'],
  [['miniwob', '--seeds', '1000'], 'from 0 to 999'],
  [['tools', '--only', 'nothing'], 'nothing called "nothing"'],
  [['tools', '--scripted', '--planner', 'builtin'], 'cannot be used with'],
])('%j is bad usage', async (args, message) => {
  expect(await tillerEval(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
