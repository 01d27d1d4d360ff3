import type { Step } from '../agent/step.ts';
import type { Recording } from './recording.ts';

export interface Edit {
  kind: 'type' | 'select' | 'radio' | 'check' | 'uncheck';
  label: string;
  value: string;
}

/** One thing that a goal asks for. It is put into words only when an episode is rendered. */
export type Clause =
  | { kind: 'visit'; name: string; noun?: string }
  | { kind: 'menu'; menu: string; item: string }
  | { kind: 'press'; label: string }
  | { kind: 'search'; query: string; box: string; button?: string; nth?: number; named?: string }
  /** `send` is a button's label, or true where the goal only says to send, or false where it says not to. */
  | { kind: 'fill'; edits: Edit[]; send?: string | boolean }
  | { kind: 'row'; label: string; row: string }
  | { kind: 'tick-rows'; rows: string[]; label: string }
  | { kind: 'confirm'; label?: string; accept: boolean }
  | { kind: 'question'; subject: string; attribute: string }
  | { kind: 'beyond'; name: string }
  | { kind: 'literal'; step: Step };

export interface ScriptStep {
  step: Step;
  /** It is meant to fail, and the script goes on from there. */
  fails?: boolean;
}

/** A goal and its scripted solution. */
export interface Lesson {
  clauses: Clause[];
  script: ScriptStep[];
  /** Without one it is `done`, or `fail` with the error if the last step fails. */
  ending?: Step;
}

export interface Episode extends Lesson {
  seed: number;
  recording: Recording;
}
