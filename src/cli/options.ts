import { type Command, InvalidArgumentError } from 'commander';
import { DEFAULT_MAX_TURNS } from '../agent/loop.ts';
import { PLANNER_SIZES } from '../models/catalogue.ts';
import type { PlannerChoice } from '../models/planner-choice.ts';
import type { ModelSource } from '../models/sources.ts';
import type { Launch } from './automation-api.ts';
import type { ExtensionOptions } from './extension.ts';
import { readAttachment, readDetails, UsageError } from './input.ts';
import { serveModels } from './serve-models.ts';
import { log } from './terminal.ts';

export interface CommonOptions extends ExtensionOptions {
  json?: boolean;
  yes?: boolean;
}

export interface RunOptions extends CommonOptions {
  planner?: string;
  model?: string;
  native?: boolean;
  maxSteps?: number;
  attach?: string[];
  details?: string;
  mcp?: string[];
  screenshots?: boolean;
  memory?: boolean;
}

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number above zero.');
  return Number(text);
}

const collect = (value: string, values: string[] = []): string[] => [...values, value];

export function withCommonOptions(command: Command): Command {
  return command
    .option('--json', 'print one JSON value on stdout')
    .option('--yes', 'approve every step')
    .option('--headed', 'show the browser')
    .option('--profile <dir>', 'keep the browser profile there, instead of a throwaway one');
}

export function withRunOptions(command: Command): Command {
  return withCommonOptions(command)
    .option(
      '--planner <planner>',
      `builtin[:${PLANNER_SIZES.join('|')}], webllm:ID, or the URL of an endpoint, ending in /v1`,
    )
    .option('--model <name>', "the endpoint's model; its key is read from TILLER_API_KEY")
    .option('--native', 'run the built-in planner on onnxruntime-node')
    .option('--no-memory', 'let no task know of the one before it')
    .option('--max-steps <n>', `the limit of planner turns (default: ${DEFAULT_MAX_TURNS})`, positiveInteger)
    .option('--attach <file>', 'a file that the task may upload or read (repeatable)', collect)
    .option('--details <file>', 'your details for forms, as a JSON object or lines of "label: value"')
    .option('--mcp <url>', 'an MCP server whose tools the task may call (repeatable)', collect)
    .option('--screenshots', 'send an endpoint a picture of the page with each turn')
    .option('--out <dir>', 'where downloads are saved (default: here)');
}

function plannerOf({ planner, model }: RunOptions): PlannerChoice | undefined {
  if (planner && /^https?:\/\//i.test(planner)) {
    if (!model) throw new UsageError('An endpoint needs --model NAME.');
    return { kind: 'endpoint', url: planner, model, key: process.env.TILLER_API_KEY };
  }
  if (model) throw new UsageError('--model goes with an endpoint: add --planner URL.');
  if (planner === undefined) return undefined;
  if (/^webllm:./.test(planner)) return { kind: 'webllm', id: planner.slice('webllm:'.length) };
  const size = PLANNER_SIZES.find((each) => planner.toLowerCase() === `builtin:${each}`);
  if (size || planner === 'builtin') return { kind: 'builtin', size };
  throw new UsageError(
    `There is no planner "${planner}". Use builtin, builtin:${PLANNER_SIZES.join(', builtin:')}, webllm:ID or a URL.`,
  );
}

export async function withModels<T>(native: boolean, work: (source: ModelSource) => Promise<T>): Promise<T> {
  const { source, close } = await serveModels({ native, log });
  return work(source).finally(close);
}

export async function withLaunch<T>(options: RunOptions, work: (launch: Launch) => Promise<T>): Promise<T> {
  const planner = plannerOf(options);
  const files = await Promise.all((options.attach ?? []).map(readAttachment));
  const twin = files.find(({ name }, index) => files.findIndex((other) => other.name === name) !== index);
  if (twin) throw new UsageError(`Two attached files are called ${twin.name}. Rename one.`);
  if (options.screenshots && planner?.kind !== 'endpoint')
    throw new UsageError('--screenshots goes with an endpoint: add --planner URL.');
  const extras = {
    details: options.details ? await readDetails(options.details) : undefined,
    toolServers: options.mcp?.map((url) => ({ url })),
    screenshots: options.screenshots,
    noMemory: options.memory === false,
  };
  return withModels(Boolean(options.native), (source) =>
    work({ ...extras, source, planner, files, maxTurns: options.maxSteps, approveAll: Boolean(options.yes) }),
  );
}
