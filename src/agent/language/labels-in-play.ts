import { fold, holds, termsOf } from '../../page/words.ts';
import { STRING } from './strings.ts';

const LISTED = new RegExp(`(?:\\b([a-z]+) )?(${STRING.source}(?:, ${STRING.source})*)`, 'g');
/** A goal says "save it" or "search", whatever these are labelled. */
const GO_UNNAMED = /^(button|textbox|searchbox|combobox)$/;

/**
 * The quoted labels in views that a literal goal could mean. A link or a box must share a word with the goal, and not
 * only words that another label accounts for in full. `anyLink` lifts that, for picking among a search's results.
 */
export function labelsInPlay(views: string[], goal: string, anyLink: boolean): string[] {
  const labels = views.flatMap((view) =>
    [...view.matchAll(LISTED)].flatMap(([, role = '', list = '']) =>
      (list.match(STRING) ?? []).map((quoted) => ({ role, quoted })),
    ),
  );
  const [folded, terms] = [fold(goal), new Set(termsOf(goal))];
  const isNamed = (quoted: string): boolean => holds(folded, fold(quoted));
  const accounts = labels.filter(({ role, quoted }) => role && isNamed(quoted)).map(({ quoted }) => termsOf(quoted));
  const inPlay = labels.filter(({ role, quoted }) => {
    if (GO_UNNAMED.test(role) || (anyLink && role === 'link') || isNamed(quoted)) return true;
    const shared = termsOf(quoted).filter((term) => terms.has(term));
    return shared.length > 0 && !accounts.some((account) => shared.every((term) => account.includes(term)));
  });
  return [...new Set(inPlay.map(({ quoted }) => quoted).reverse())];
}
