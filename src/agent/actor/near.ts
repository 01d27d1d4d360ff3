import type { Entry, Snapshot } from '../../page/snapshot.ts';
import { closest, contains, inside, isItem, itemOf } from '../../page/structure.ts';
import { fold, holds, wordsOf } from '../../page/words.ts';

const REGIONS = new Map<string, RegExp>([
  ['dialog', /dialog/],
  ['popup', /dialog|menu/],
  ['menu', /menu|navigation/],
  ['navigation', /navigation|banner/],
  ['header', /banner/],
  ['sidebar', /complementary|navigation/],
  ['footer', /contentinfo/],
]);
/** How many entries after a caption a control may stand, where the page puts no box around the two. */
const MAX_GAP = 4;

/** The places where the page shows the text: exactly if anywhere, else within a name, else across a row's cells. */
export function anchorsOf(page: Snapshot, text: string): Entry[][] {
  const wanted = fold(text);
  const names = (entry: Entry): string[] => [entry.name, entry.value ?? ''].map(fold);
  const within = page.entries.filter((entry) => names(entry).some((name) => holds(name, wanted)));
  if (within.length > 0) {
    const exact = within.filter((entry) => names(entry).includes(wanted));
    // Were the exact row to lack the control, a row that merely starts the same must not stand in for it.
    return exact.some((entry) => itemOf(page, entry)) ? [exact] : [exact, within];
  }
  const words = wordsOf(text);
  const rows = page.entries.filter((box) => {
    const shown = isItem(box) && box.end - box.index < 40 ? inside(page, box).flatMap(({ name }) => wordsOf(name)) : [];
    return words.length > 1 && words.every((word) => shown.includes(word));
  });
  return [rows, page.entries.filter(({ role }) => REGIONS.get(wanted)?.test(role))];
}

function belongingTo(page: Snapshot, anchor: Entry, candidates: Entry[]): Entry[] {
  const box = closest(anchor, (each) => candidates.some((candidate) => contains(each, candidate)));
  const sharing = candidates.filter((candidate) => box && contains(box, candidate));
  if (!box || box === anchor) return sharing;

  // Two rows of one list share only the list.
  const rowOf = (entry: Entry): Entry | undefined => closest(entry, (each) => each.parent === box);
  const own = rowOf(anchor);
  const inOtherRow = (candidate: Entry): boolean => {
    const row = rowOf(candidate);
    if (
      !row ||
      !isItem(row) ||
      !inside(page, row).some((part) => part.role === 'text' || part.role === 'heading' || part.role === 'link')
    )
      return false;
    return anchor.role !== 'heading' || isItem(own ?? anchor);
  };
  const kept =
    isItem(box) && itemOf(page, anchor) === box ? sharing : sharing.filter((candidate) => !inOtherRow(candidate));
  if (
    isItem(box) ||
    (kept.length < 2 && box.end - box.index <= 3 * MAX_GAP && own === anchor && anchor.role !== 'heading')
  )
    return kept;
  const under = kept.filter(({ heading }) => heading && contains(heading, anchor));
  if (under.length > 0 || anchor.role === 'heading') return under;
  const next = kept.find(({ index }) => index > anchor.index && index - anchor.end <= MAX_GAP);
  return next ? [next] : kept.filter(() => box.end - box.index <= 3 * MAX_GAP);
}

/** The candidates that lie in the same row, card, group or section as the text. */
export function nearTo(page: Snapshot, text: string, candidates: Entry[]): Entry[] {
  for (const anchors of anchorsOf(page, text)) {
    const inRow = candidates.filter((candidate) => {
      const row = itemOf(page, candidate) ?? candidate;
      return anchors.some((anchor) => contains(row, anchor));
    });
    const found =
      inRow.length > 0 ? inRow : anchors.slice(0, 20).flatMap((anchor) => belongingTo(page, anchor, candidates));
    if (found.length > 0) return [...new Set(found)];
  }
  return [];
}
