import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Message } from '../../models/language-model.ts';

/** The planner's text, or a way to write it from the last message. */
export type Turn = string | ((shown: string) => string);

/** A turn, now or later, a body that is no chat completion, or no answer at all. */
export type ScriptedReply = Turn | Promise<string> | { body: string } | { hang: true };

export interface ScriptedEndpoint {
  /** Ends in `/v1`. */
  url: string;
  requests: { model: string; messages: Message[] }[];
  /** Replaces the replies that are still to come, and forgets the requests so far. */
  script(...replies: ScriptedReply[]): void;
  close(): void;
}

/** An OpenAI-compatible endpoint on loopback that gives its replies in turn. */
export async function scriptedEndpoint(...replies: ScriptedReply[]): Promise<ScriptedEndpoint> {
  const requests: ScriptedEndpoint['requests'] = [];
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as (typeof requests)[number];
    requests.push(body);
    const next = (await replies.shift()) ?? 'fail "The script has run out."';
    const reply = typeof next === 'function' ? next(body.messages.at(-1)?.content ?? '') : next;
    if (typeof reply !== 'string') return 'body' in reply && response.end(reply.body);
    const choices = [{ index: 0, finish_reason: 'stop', message: { role: 'assistant', content: reply } }];
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ choices }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    script(...next) {
      replies = next;
      requests.length = 0;
    },
    close: () => server.close().closeAllConnections(),
  };
}
