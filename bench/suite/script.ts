import type { Turn } from '../../src/learning/eval/scripted-endpoint.ts';

/** A turn written from the pattern's groups in what the loop has just shown. It gives up if they are not there. */
export function from(pattern: RegExp, write: (...found: string[]) => string): Turn {
  return (shown) => {
    const [, ...found] = pattern.exec(shown) ?? [];
    return found.length > 0 ? write(...found) : `fail ${JSON.stringify(`Nothing matches ${pattern} in: ${shown}`)}`;
  };
}

export const answer = (pattern: RegExp): Turn =>
  from(pattern, (...found) => `done ${JSON.stringify(found.join(', '))}`);

/** Each turn in order, and then `done`. */
export const doing = (...turns: Turn[]) => ({ solution: [...turns, 'done'] });
