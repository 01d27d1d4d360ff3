import type { DocumentTree } from '../../src/page/snapshot.ts';
import { buildTree } from './build-tree.ts';
import { addCaptions } from './captions.ts';
import { identify } from './ids.ts';
import { pruneTree } from './prune-tree.ts';

/** A page that takes this long to walk gets a turn between the later passes too. */
const HUGE_MS = 200;

export async function readDocument(): Promise<DocumentTree> {
  const start = performance.now();
  const { drafts, cut } = await buildTree();
  const isHuge = performance.now() - start > HUGE_MS;
  const pass = <T>(work: () => T): T | Promise<T> => (isHuge ? scheduler.postTask(work) : work());
  const children = await pass(() => pruneTree(drafts));
  await pass(() => addCaptions(children));
  const root = await pass(() =>
    identify({ id: '', role: 'document', name: '', flags: [], source: document, children }),
  );
  return { url: location.href, title: document.title, root, cut };
}
