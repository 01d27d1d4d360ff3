import type { PlannerSize } from './catalogue.ts';

export type PlannerChoice =
  /** Without a size, the best trained one that suits the machine. */
  | { kind: 'builtin'; size?: PlannerSize }
  | { kind: 'webllm'; id: string }
  | { kind: 'endpoint'; url: string; model: string; key?: string };
