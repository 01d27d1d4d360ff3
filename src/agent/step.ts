import type { Operator } from '../tools/table/filter.ts';

/** An element, in the words of a planner or a person. */
export interface Target {
  name: string;
  role?: string;
  /** Text in the same row, card or group. */
  near?: string;
  /** From 1 for the first, and from -1 for the last. */
  ordinal?: number;
  /** The name describes the element, and does not quote its label. */
  loose?: boolean;
}

/** Once the actor has picked its elements, `T` is the page's entry for each. */
export type Step<T = Target> =
  | { action: 'click' | 'hover'; target: T }
  | { action: 'type'; target: T; text: string; submit?: boolean }
  | { action: 'select'; target: T; option: string }
  | { action: 'check'; target: T; checked: boolean }
  | { action: 'drag'; target: T; to: T }
  | { action: 'upload'; target: T; file: string }
  | { action: 'press'; key: string; target?: T }
  | { action: 'scroll'; direction: 'up' | 'down'; target?: T }
  | { action: 'open'; url: string }
  | { action: 'back' }
  | { action: 'switch'; tab: string }
  | { action: 'dialog'; accept: boolean; text?: string }
  | { action: 'use'; tool: string; input: Record<string, unknown> }
  | { action: 'read' | 'note' | 'ask' | 'handover' | 'compare' | 'fail'; text: string }
  | { action: 'extract'; text?: string }
  | { action: 'save'; text?: string }
  | { action: 'filter'; column: string; operator: Operator; value: string }
  | { action: 'sort'; column: string; direction: 'up' | 'down' }
  | { action: 'sum' | 'average' | 'least' | 'greatest'; column: string }
  /** `each` runs the rest of its reply once for each row of the table. */
  | { action: 'each' }
  | { action: 'count' }
  | { action: 'fill' | 'summarise' }
  | { action: 'done'; text?: string };

const IN_BROWSER = [
  'click',
  'hover',
  'type',
  'select',
  'check',
  'drag',
  'upload',
  'press',
  'scroll',
  'open',
  'back',
  'switch',
  'dialog',
] as const;

/** A step that is one action in the browser. */
export type BrowserStep<T = Target> = Extract<Step<T>, { action: (typeof IN_BROWSER)[number] }>;

export function isInBrowser<T>(step: Step<T>): step is BrowserStep<T> {
  return IN_BROWSER.some((action) => action === step.action);
}

export const MAX_STEPS_PER_REPLY = 5;

export function targetOf<T>(step: Step<T>): T | undefined {
  return 'target' in step ? step.target : undefined;
}

/** Whether the step changes what a form holds. */
export function isEdit({ action }: Step): boolean {
  return action === 'type' || action === 'select' || action === 'check';
}
