import type { Entry, Snapshot } from '../../page/snapshot.ts';
import type { Target } from '../step.ts';
import type { Use } from './fitness.ts';

export interface Candidate {
  entry: Entry;
  score: number;
}

export type Pick = {
  /** Best first. */
  candidates: Candidate[];
} & (
  | { sure: true; entry: Entry /** The label matched only in part, so a better one may yet appear. */; partly: boolean }
  | { sure: false; doubt: 'absent' | 'ambiguous'; error: string }
);

/** Picks the element that a step means. */
export interface Actor {
  pick(page: Snapshot, target: Target, use: Use, signal: AbortSignal): Promise<Pick>;
}
