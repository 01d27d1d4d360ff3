import type { ToolServer } from '../../src/tools/toolbox.ts';
import { connectToolbox } from '../host/tools.ts';
import { changeSettings, settings } from '../state/settings.ts';
import { Form } from '../ui/form.tsx';

const others = (url: string): ToolServer[] => settings.value.toolServers.filter((server) => server.url !== url);

async function add(field: (name: string) => string, form: HTMLFormElement): Promise<void> {
  const server = { url: field('address'), key: field('key') || undefined };
  await (await connectToolbox([server], new AbortController().signal))?.close();
  await changeSettings({ toolServers: [...others(server.url), server] });
  form.reset();
}

export function ToolsSection() {
  return (
    <section>
      <h2>Tool servers</h2>
      <p class="note">MCP servers, over Streamable HTTP. Tiller asks before each call.</p>
      <ul class="list">
        {settings.value.toolServers.map(({ url }) => (
          <li key={url} class="row">
            <span class="grow clipped">{url}</span>
            <button
              type="button"
              aria-label={`Remove ${url}`}
              onClick={() => changeSettings({ toolServers: others(url) })}
            >
              Remove
            </button>
          </li>
        ))}
      </ul>
      <Form onSubmit={add}>
        <input
          name="address"
          aria-label="Tool server"
          placeholder="http://localhost:3001/mcp"
          spellcheck={false}
          required
        />
        <div class="row">
          <input
            class="grow"
            name="key"
            type="password"
            aria-label="Bearer token"
            placeholder="Bearer token (optional)"
            autocomplete="off"
          />
          <button type="submit">Connect</button>
        </div>
      </Form>
    </section>
  );
}
