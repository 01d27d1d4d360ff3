import type { DocumentTree } from '../../src/page/snapshot.ts';
import { buildTree } from './build-tree.ts';
import { addCaptions } from './captions.ts';
import { identify } from './ids.ts';
import { pruneTree } from './prune-tree.ts';

export async function readDocument(): Promise<DocumentTree> {
  const { drafts, cut } = await buildTree();
  const children = pruneTree(drafts);
  addCaptions(children);
  const root = identify({ id: '', role: 'document', name: '', flags: [], source: document, children });
  return { url: location.href, title: document.title, root, cut };
}
