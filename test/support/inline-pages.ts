import type { Page } from 'playwright-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import type { Step, Target } from '../../src/agent/step.ts';
import { type Extension, openExtension } from '../../src/cli/extension.ts';
import type { PageNode } from '../../src/page/snapshot.ts';
import { openSite, type Site } from './site.ts';

export const FILE = { name: 'note.txt', type: 'text/plain', base64: btoa('hello') };

export interface Played {
  /** Of the step that failed. */
  error?: string;
  /** Evaluates an expression in the last tab that is open. */
  state(expression: string): Promise<unknown>;
}

const named = (target: string | Target): Target => (typeof target === 'string' ? { name: target } : target);
export const click = (target: string | Target): Step => ({ action: 'click', target: named(target) });
export const type = (name: string, text: string, submit = false): Step => ({
  action: 'type',
  target: { name },
  text,
  submit,
});
export const select = (name: string, option: string): Step => ({ action: 'select', target: { name }, option });
export const check = (name: string, checked = true): Step => ({ action: 'check', target: { name }, checked });

export function nodesOf(node: PageNode | undefined): PageNode[] {
  return node ? [node, ...(node.children ?? []).flatMap(nodesOf)] : [];
}

/** Gives a test file one browser with the built extension, and a site for its inline pages. */
export function usePages() {
  let extension: Extension;
  let site: Site;
  beforeAll(async () => {
    [extension, site] = await Promise.all([openExtension({}), openSite()]);
  });
  afterAll(async () => {
    site.close();
    await extension.context.close();
  });

  /** The page's nodes at the start and after each step. */
  async function record(html: string, ...steps: Step[]): Promise<PageNode[][]> {
    const { pages } = await extension.call('record', { url: site.serve(html), steps });
    return pages.map(({ root }) => nodesOf(root));
  }

  return {
    record,
    extension: (): Extension => extension,
    serve: (content: Parameters<Site['serve']>[0]): string => site.serve(content),
    serveElsewhere: (html: string): string => site.serveElsewhere(html),

    /** One line for each thing that the page shows. */
    async read(html: string): Promise<string[]> {
      const [nodes = []] = await record(html);
      const shown = nodes.filter(({ name, value }) => name || value);
      return shown.map(({ role, name, value }) => `${role} ${name}${value ? ` = ${value}` : ''}`);
    },

    async play(html: string, ...steps: Step[]): Promise<Played> {
      onTestFinished(async () => void (await extension.finishTask()));
      const result = await extension.call('replay', { url: site.serve(html), steps, files: [FILE], approveAll: true });
      const tab = extension.context.pages().at(-1) as Page;
      return { error: result.steps.at(-1)?.error ?? undefined, state: (expression) => tab.evaluate(expression) };
    },
  };
}
