import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { scriptedEndpoint } from '../support/scripted-endpoint.ts';

async function tiller(replies: string[], ...args: string[]) {
  const endpoint = await scriptedEndpoint(...replies);
  const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' };
  const command = spawn('node', ['bin/tiller.js', ...args, '--planner', endpoint.url, '--model', 'scripted'], { env });
  onTestFinished(() => {
    endpoint.close();
    command.kill();
  });
  return { command, ended: Promise.all([once(command, 'exit'), text(command.stderr)]) };
}

test('open keeps what its browser downloads, and ends cleanly on SIGINT', async () => {
  const out = await mkdtemp(path.join(tmpdir(), 'tiller-'));
  onTestFinished(() => rm(out, { recursive: true }));
  const page = path.join(out, 'page.html');
  await writeFile(
    page,
    '<a href="data:text/plain,high water" download="tides.txt"></a><script>setTimeout(() => document.links[0].click(), 1000)</script>',
  );
  const { command, ended } = await tiller([], 'open', page, '--headless', '--out', out);
  await expect.poll(() => readFile(path.join(out, 'tides.txt'), 'utf8'), { timeout: 30_000 }).toBe('high water');
  command.kill('SIGINT');
  expect((await ended)[0][0]).toBe(0);
});

test.runIf(process.platform === 'linux')('with no display, practice runs one goal and prints its steps', async () => {
  const replies = ['click link "Settings"', 'check checkbox "Tide alerts"\nclick button "Save"', 'done'];
  const [[code], output] = await (await tiller(replies, 'practice')).ended;
  expect(output).toContain('✓ click button "Save"');
  expect(code).toBe(0);
});
