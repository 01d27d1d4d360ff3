import { expect, test, vi } from 'vitest';
import { encoderActor } from '../../src/agent/actor/encoder-actor.ts';
import { runTask } from '../../src/agent/loop.ts';
import { modelPlanner } from '../../src/agent/planner.ts';
import { approvingUser } from '../../src/agent/user.ts';
import { NO_READER } from '../../src/learning/recording.ts';
import { button, countTokens, link, node, pageOf, text, textbox } from '../support/pages.ts';

/** Runs the loop on scripted replies, the last of which repeats. `act` gives a step's outcome and may change `nodes`. */
async function run(
  replies,
  {
    nodes = [textbox('Name'), button('Save', 'submits')],
    act = (_action, _nodes) => ({ ok: true }),
    contextTokens = 4096,
    touched = () => false,
    ...task
  } = {},
) {
  const [requests, performed, events] = [[], [], []];
  const root = pageOf([]).entries[0];
  const chat = async ({ messages }) => ({
    text: replies[Math.min(requests.push(messages), replies.length) - 1],
    truncated: false,
    prefilledTokens: 7,
  });
  const snapshot = async () => {
    const page = pageOf(nodes);
    page.entries[0].id = root.id;
    return page;
  };
  const perform = async (action) => {
    performed.push(`${action.action} ${action.target?.name}`);
    return act(action, nodes);
  };
  const result = await runTask({
    goal: 'set the name and save',
    maxTurns: 15,
    countTokens,
    planner: modelPlanner({ kind: 'trained', contextTokens, chat }, countTokens),
    actor: encoderActor(),
    reader: NO_READER,
    browser: {
      snapshot,
      perform,
      explore: async () => false,
      highlight: async () => {},
      wasTouched: async () => touched(),
    },
    user: approvingUser,
    sites: { get: async () => undefined, set: async () => {} },
    signal: new AbortController().signal,
    patienceMs: 0,
    emit: (event) => void events.push(event),
    ...task,
  });
  return { ...result, performed, events, requests, news: requests.map((messages) => messages.at(-1).content) };
}

const adding = (make) => (_action, nodes) => ({ ok: nodes.push(make(nodes.length)) > 0 });

const FILL = 'type "Ada" into "Name"\nclick "Save"';

test('a task runs its steps, shows the planner their results, and ends with its answer', async () => {
  const task = await run([FILL, 'done "Saved"']);
  expect(task).toMatchObject({
    status: 'done',
    answer: 'Saved',
    steps: 2,
    plannerCalls: 2,
    prefilledTokens: 14,
    performed: ['type Name', 'click Save'],
  });
  expect(task.news[1]).toBe('Step 1 ok.\nStep 2 ok.\nNo change.\nNext: nothing');
  expect(task.requests[1].slice(0, 1)).toEqual(task.requests[0]);
  expect(task.events.map(({ type }) => type).join(' ')).toBe(
    'thinking planned step-started step-finished step-started step-finished thinking planned finished',
  );
});

test('a trained planner is reminded of what is left of the goal, until its steps have all run', async () => {
  const { news } = await run([
    '# then save\ntype "Ada" into "Nome"',
    '# then save\ntype "Ada" into "Name"',
    'click "Save"',
    'done',
  ]);
  const goal = 'set the name and save';
  expect(news.map((text) => text.split('\nNext: ')[1])).toEqual([goal, goal, 'click "Save"', 'nothing']);
});

test('a failed step stops its batch, and the task cannot be called done', async () => {
  const task = await run([FILL, 'done'], { act: () => ({ ok: false, error: 'it is read-only' }) });
  expect(task.performed).toEqual(['type Name']);
  expect(task.news[2]).toMatch(/^Not done: the last step failed: it is read-only/);
  expect(task).toMatchObject({ status: 'failed', reason: expect.stringContaining('read-only') });
});

test('a failed step is not made good by an unrelated one after it', async () => {
  const act = ({ action }) => (action === 'type' ? { ok: false, error: 'it is read-only' } : { ok: true });
  expect(await run([FILL, 'click "Save"', 'done'], { act })).toMatchObject({
    status: 'failed',
    reason: expect.stringContaining('read-only'),
  });
});

test('a task is not done while the page complains', async () => {
  const act = adding(() => node('alert', '', [text('That name is invalid')]));
  expect(await run(['click "Save"', 'done'], { act })).toMatchObject({
    status: 'failed',
    reason: expect.stringContaining('That name is invalid'),
  });
});

test('a form that the goal says to send must be sent, and one that it says to leave need not', async () => {
  const options = { nodes: [textbox('Name'), button('Save', 'submits', 'edited')] };
  const replies = ['type "Ada" into "Name"', 'done'];
  expect((await run(replies, options)).status).toBe('failed');
  expect((await run(replies, { ...options, goal: "fill in the name but don't save" })).status).toBe('done');
});

test('a form is not sent while a field that the goal names is empty, and is not done if it was', async () => {
  const options = {
    goal: 'set name to Ada and city to Oslo, then save',
    nodes: [textbox('Name'), textbox('City'), button('Save')],
  };
  const mended = await run([FILL, 'type "Oslo" into "City"\nclick "Save"', 'done'], options);
  expect(mended.news[1]).toContain('Step 2 failed: the goal also names textbox "City"');
  expect(mended).toMatchObject({ status: 'done', performed: ['type Name', 'type City', 'click Save'] });
  expect((await run([FILL, 'click "Save"', 'done'], options)).status).toBe('failed');
});

test('a task is not done before the click that its goal asks for, nor while the page asks to confirm', async () => {
  const options = { goal: 'type Ada as name and click Join', nodes: [textbox('Name'), button('Join')] };
  expect((await run(['type "Ada" into "Name"', 'done'], options)).reason).toContain('button "Join"');
  const act = adding(() => text('Are you sure?'));
  expect((await run(['click "Save"', 'done'], { act, goal: 'save' })).reason).toContain('Are you sure?');
});

test('a step whose outcome is unknown is never run again', async () => {
  const task = await run(['click "Save"'], { act: () => ({ ok: false, error: 'no answer', kind: 'unknown' }) });
  expect(task.performed).toEqual(['click Save']);
  expect(task.status).toBe('failed');
});

test('a planner that repeats itself is told so, and then the task fails', async () => {
  const task = await run(['scroll down']);
  expect(task.news[2]).toContain('You did this before');
  expect(task).toMatchObject({ status: 'failed', plannerCalls: 3, reason: expect.stringContaining('stuck') });
});

test('a task fails at its limit of turns', async () => {
  const act = adding((count) => text(`Line ${count}`));
  expect(await run(['scroll down'], { act, maxTurns: 4 })).toMatchObject({
    status: 'failed',
    plannerCalls: 4,
    reason: expect.stringContaining('limit of 4'),
  });
});

test('a planner that talks nonsense ends the task with what it said', async () => {
  expect(await run(['Lovely weather!'])).toMatchObject({
    status: 'failed',
    plannerCalls: 3,
    reason: expect.stringContaining('Lovely weather!'),
  });
});

test('with nobody to ask, an approval or a question ends the task and nothing is changed', async () => {
  const user = { ...approvingUser, approve: async () => ({ kind: 'absent' }) };
  expect(await run([FILL], { user })).toMatchObject({ status: 'needs-approval', performed: [] });
  expect(await run(['ask "Which name?"'])).toMatchObject({ status: 'needs-input', reason: 'Which name?' });
});

test('a correction reaches the planner', async () => {
  const user = { ...approvingUser, approve: async () => ({ kind: 'reject', correction: 'use Bo' }) };
  const task = await run([FILL, 'fail "no"'], { user });
  expect(task.performed).toEqual([]);
  expect(task.news[1]).toContain('the user rejected it and says "use Bo"');
});

test('an element that is swapped during its approval is asked about again', async () => {
  const nodes = [button('Go')];
  const asked = [];
  const approve = async ({ steps }) => {
    nodes[0] = button('Go');
    return asked.push(steps) === 1 ? { kind: 'approve', scope: 'once' } : { kind: 'reject' };
  };
  expect((await run(['click "Go"', 'fail "no"'], { nodes, user: { ...approvingUser, approve } })).performed).toEqual(
    [],
  );
  expect(asked).toHaveLength(2);
});

test('nothing acts after Stop, even with an approval in hand', async () => {
  const stop = new AbortController();
  const approve = async () => {
    stop.abort(new Error('You stopped it.'));
    return { kind: 'approve', scope: 'once' };
  };
  expect(await run([FILL], { signal: stop.signal, user: { ...approvingUser, approve } })).toMatchObject({
    status: 'stopped',
    reason: 'You stopped it.',
    performed: [],
  });
});

test('when the user has worked in the page, the task waits and the planner looks again', async () => {
  const touches = [true];
  const user = { ...approvingUser, waitToResume: vi.fn() };
  const task = await run([FILL, FILL, 'done'], { user, touched: () => touches.pop() ?? false });
  expect(user.waitToResume).toHaveBeenCalledOnce();
  expect(task).toMatchObject({ status: 'done', performed: ['type Name', 'click Save'] });
});

test('a full transcript is compacted to the goal, notes and progress', async () => {
  const act = adding((count) => link(`A link with a long name, number ${count}`));
  const task = await run(['note "price is 4"', ...Array(8).fill('scroll down'), 'done'], { act, contextTokens: 300 });
  const fresh = task.requests.findLast((messages) => messages.length === 1);
  expect(fresh[0].content).toMatch(/^Goal: set the name and save\nNote: "price is 4"\nDid: scroll down\n/);
});

test('what the memory manager recalls and refreshes reaches the planner', async () => {
  const memory = { recall: async () => ['Memory: first'], refresh: async () => ['Memory: second'] };
  const { news } = await run([FILL, 'done'], { memory });
  expect([news[0].includes('Memory: first'), news[1].includes('Memory: second')]).toEqual([true, true]);
});

test('the built-in planner declines a chore, but not a label that sounds like one', async () => {
  expect(await run(['done'], { goal: 'Save this table as CSV' })).toMatchObject({
    status: 'failed',
    plannerCalls: 0,
    reason: expect.stringContaining('larger planner'),
  });
  expect((await run(['done'], { goal: 'click "Export to CSV"' })).plannerCalls).toBe(1);
});

test('an empty goal is refused before the planner is asked', async () => {
  expect(await run(['done'], { goal: ' ' })).toMatchObject({
    status: 'failed',
    plannerCalls: 0,
    reason: expect.stringContaining('empty'),
  });
});
