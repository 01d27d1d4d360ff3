import type { Toolbox, ToolServer } from '../../src/tools/toolbox.ts';

/** The MCP client is large, and is loaded only for those who have a server. */
export async function connectToolbox(servers: ToolServer[], signal: AbortSignal): Promise<Toolbox | undefined> {
  if (servers.length === 0) return undefined;
  return (await import('../../src/tools/mcp/connect-tools.ts')).connectTools(servers, signal);
}
