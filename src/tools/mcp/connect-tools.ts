import type { Toolbox, ToolServer } from '../toolbox.ts';
import { problemsWith } from './arguments.ts';
import { catalogueOf, describeTools, type Listed, nearestTo, signatureOf } from './catalogue.ts';
import { connect } from './connection.ts';
import { renderResult } from './result.ts';
import { cite } from './signature.ts';

const CALL_TIMEOUT_MS = 60_000;

/** The same for the same arguments in any order. */
const fingerprint = (tool: string, input: object): string =>
  JSON.stringify([tool, input], (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/** Connects to every server, or to none: it rejects with a message for the user if one can't be used. */
export async function connectTools(
  servers: ToolServer[],
  signal: AbortSignal,
  timeoutMs = CALL_TIMEOUT_MS,
): Promise<Toolbox> {
  const distinct = new Map(servers.map((server) => [server.url, server]));
  const attempts = await Promise.allSettled([...distinct.values()].map((server) => connect(server, signal)));
  const connections = attempts.flatMap((attempt) => (attempt.status === 'fulfilled' ? [attempt.value] : []));
  const close = async (): Promise<void> => void (await Promise.all(connections.map((each) => each.close())));
  const failure = attempts.find((attempt) => attempt.status === 'rejected');
  if (failure) {
    await close();
    throw failure.reason;
  }

  const catalogue = catalogueOf(connections);
  const unknownOutcomes = new Set<string>();

  function resolve(tool: string, input: object): { listed: Listed } | { error: string } {
    const listed = catalogue.find(({ name }) => name === tool);
    if (!listed) {
      const nearest = nearestTo(tool, catalogue).map(signatureOf).join(' or ');
      return { error: `invalid tool: there is no ${cite(tool, 80)}${nearest && `. Nearest: ${nearest}`}` };
    }
    const problems = problemsWith(input, listed.tool.inputSchema);
    if (problems.length === 0) return { listed };
    return { error: `invalid arguments: ${problems.join('; ')}. Write it as: use ${signatureOf(listed)}` };
  }

  return {
    close,
    describe: (goal, budget, countTokens) => describeTools(catalogue, goal, budget, countTokens),
    check(tool, input) {
      const resolved = resolve(tool, input);
      return 'error' in resolved ? resolved.error : undefined;
    },
    async call(tool, input, reading, stop) {
      const resolved = resolve(tool, input);
      if ('error' in resolved) return { ok: false, ...resolved };
      const print = fingerprint(tool, input);
      if (unknownOutcomes.has(print)) {
        return { ok: false, error: 'it may have happened already, so it is not repeated', unknown: true };
      }
      const { listed } = resolved;
      const answer = await listed.connection.call(listed.tool.name, input, timeoutMs, stop);
      if ('error' in answer) {
        if (answer.unknown) unknownOutcomes.add(print);
        return { ok: false, ...answer };
      }
      if (!answer.result.isError) return { ok: true, text: renderResult(answer.result, reading) };
      const lead = 'the tool says ';
      const budget = reading.budget - reading.countTokens(lead);
      return { ok: false, error: lead + renderResult(answer.result, { ...reading, budget }).replace(/\.$/, '') };
    },
  };
}
