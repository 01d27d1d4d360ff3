import type { Target } from '../../agent/step.ts';
import type { Lesson, ScriptStep } from '../episode.ts';
import type { Page } from './site.tsx';

/** A lesson and the page that it starts on, which is not added to its site yet so that a way to it can be built. */
export interface Scene extends Lesson {
  page: Page;
}

export function click(target: Target): ScriptStep {
  return { step: { action: 'click', target } };
}
