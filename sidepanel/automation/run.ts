import type { Emit } from '../../src/agent/events.ts';
import { DEFAULT_MAX_TURNS } from '../../src/agent/loop.ts';
import type { Earlier } from '../../src/agent/task.ts';
import type { User } from '../../src/agent/user.ts';
import type { Automation, Launch } from '../../src/cli/automation-api.ts';
import type { Table } from '../../src/tools/table/table.ts';
import { loadModels, type Models } from '../host/models.ts';
import { runInTab } from '../host/run-in-tab.ts';

import { blankTab, loading, stopping, terminal, userAt } from './session.ts';

const SHOWN_ROWS = 20;

let prepared: { launch: Launch; models: Models } | undefined;
let earlier: Earlier | undefined;

export const prepare: Automation['prepare'] = async (launch) => {
  prepared = { launch, models: await loadModels(launch.planner ?? { kind: 'builtin' }, loading(launch.source)) };
};

export const run: Automation['run'] = async ({ url, goal }) => {
  if (!prepared) throw new Error('The models are not loaded.');
  const { launch, models } = prepared;
  const { approveAll, maxTurns = DEFAULT_MAX_TURNS, toolServers = [] } = launch;
  const user = (signal: AbortSignal): User => userAt(signal, approveAll);
  let table: Table | undefined;
  const emit: Emit = async (event) => {
    if (event.type === 'table') table = event.table;
    else if (event.type === 'file') await terminal.tillerSave(event.file);
    else void terminal.tillerReport(event);
  };
  const result = await runInTab({
    ...launch,
    tabId: await blankTab(),
    url,
    goal,
    maxTurns,
    toolServers,
    earlier,
    models,
    user,
    emit,
    stop: stopping.signal,
  });
  earlier = launch.noMemory ? undefined : { goal, url: result.url, answer: result.answer, table };
  return {
    ...result,
    table: table && {
      columns: table.columns,
      rows: table.rows.slice(0, SHOWN_ROWS).map(({ cells }) => cells),
      rowCount: table.rows.length,
    },
  };
};
