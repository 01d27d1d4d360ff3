import { cosine, type Embed } from '../../models/language-model.ts';
import { describe } from '../../page/render.ts';
import { DIALOGS, FIELDS } from '../../page/roles.ts';
import { type Entry, has, type Snapshot } from '../../page/snapshot.ts';
import { contains, contextOf, isControl, isFraming, layerOf } from '../../page/structure.ts';
import { clip, quote, termsOf, tidy } from '../../page/words.ts';
import { formatTarget, ordinalIn, roleIn } from '../language/target.ts';
import type { Target } from '../step.ts';
import type { Actor, Candidate, Pick } from './actor.ts';
import { mainListLinks, rankDescribed, type Similarity } from './described.ts';
import { fitnessAs, fitnessFor, isPickable, type Use } from './fitness.ts';
import { labelMatcher } from './label-match.ts';
import { nearTo } from './near.ts';

/** Scores from which the actor acts, and leads below which two candidates are tied. */
const LABEL = { sure: 0.6, whole: 0.76, lead: 0.015 };
const DESCRIPTION = { sure: 0.5, lead: 0.06 };
const MAX_CACHED = 20_000;

/** Without `embed` it goes by words alone. */
export function encoderActor(embed?: Embed): Actor {
  const vectors = new Map<string, Float32Array>();
  return {
    async pick(page, target, use, signal) {
      if (!target.loose) return pickLabelled(page, target, use);
      const similarity: Similarity | undefined =
        embed &&
        (async (query, texts) => {
          if (vectors.size > MAX_CACHED) vectors.clear();
          const fresh = [query, ...texts].filter((text) => !vectors.has(text));
          for (const [index, vector] of (await embed(fresh, signal)).entries()) vectors.set(fresh[index] ?? '', vector);

          return texts.map((text) => cosine(vectors.get(text), vectors.get(query)));
        });
      return pickDescribed(page, target, use, similarity);
    },
  };
}

function fitting(page: Snapshot, use: Use, role?: string): Candidate[] {
  const top = page.entries.findLast((entry) => has(entry, 'modal') || DIALOGS.has(entry.role));
  const inReach = (entry: Entry): number => (!top || layerOf(entry) ? 1 : 0.93) * (has(entry, 'disabled') ? 0.98 : 1);
  const all = page.entries
    .filter(isPickable)
    .map((entry) => ({ entry, score: fitnessFor(use, entry) * fitnessAs(role, entry) * inReach(entry) }));
  return all.filter(({ score }) => score > 0);
}

function pickLabelled(page: Snapshot, target: Target, use: Use): Pick {
  const match = labelMatcher(target.name);
  const scored = fitting(page, use, target.role).map(({ entry, score }) => ({ entry, score: score * match(entry) }));
  const ranked = scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  const pick = decide(page, target, ranked, LABEL);
  const isAbsent = !pick.sure && pick.doubt === 'absent' && !target.near;
  // Everyone calls a page's one search box "Search", whatever its label.
  if (isAbsent && use === 'type' && /^search$/i.test(target.name)) {
    const boxes = fitting(page, use).filter(({ entry }) => has(entry, 'searches') && FIELDS.has(entry.role));
    if (boxes.length > 0) return decide(page, target, boxes, LABEL);
  }
  // A row's checkbox is spoken of by the row's name.
  if (!isAbsent || use !== 'check' || !target.name) return pick;
  const inRow = pickLabelled(page, { name: '', near: target.name }, use);
  return inRow.sure && contextOf(page, inRow.entry).toLowerCase().includes(target.name.toLowerCase()) ? inRow : pick;
}

async function pickDescribed(page: Snapshot, target: Target, use: Use, similarity?: Similarity): Promise<Pick> {
  const words = target.name.replace(/^(the|a|an|my) /i, '');
  const { role, rest: bare } = roleIn(words);
  const { ordinal, rest } = ordinalIn(bare.replace(/^\s*(text|input|only)\s*$/i, ''));
  // "First name" and "New tab" are labels as they stand, so the fullest reading goes first.
  const readings: Target[] = [{ name: words }, { name: tidy(bare), role }, { name: tidy(rest), role, ordinal }];
  for (const reading of readings) {
    const pick = pickLabelled(page, { ...reading, near: target.near }, use);
    if (
      pick.sure ? !pick.partly && isControl(pick.entry) : pick.doubt === 'ambiguous' && reading.name !== '' && !ordinal
    )
      return pick;
  }

  const ranked = await rankDescribed(
    page,
    termsOf(rest).length > 0 ? tidy(rest) : words,
    fitting(page, use, role),
    similarity,
  );
  const pick = decide(page, { ...target, ordinal }, ranked, DESCRIPTION);
  const namesakes = ranked.filter(({ entry }) => entry.name === ranked[0]?.entry.name);
  const entry =
    ordinal &&
    use === 'click' &&
    !(pick.sure && namesakes.length > 1) &&
    mainListLinks(page).at(ordinal > 0 ? ordinal - 1 : ordinal);
  if (!entry) return pick;
  return {
    sure: true,
    partly: false,
    entry,
    candidates: [{ entry, score: 1 }, ...ranked.filter((other) => other.entry !== entry)],
  };
}

/** A fragment names a place in a page, unless it is a route. */
const pageOf = ({ href }: Entry): string | undefined => href?.replace(/(?<=\.html?)#[\w.-]+$/, '');

/** Links to one address are one choice. So are a box and the control inside it, and a search box above and below. */
function isSameChoice(a: Entry, b: Entry): boolean {
  const isSiteSearch = (entry: Entry): boolean => has(entry, 'searches') && !has(entry, 'submits') && isFraming(entry);
  if (isSiteSearch(a) && isSiteSearch(b)) return true;
  return contains(a, b) || contains(b, a) || (a.href !== undefined && pageOf(a) === pageOf(b) && !has(a, 'acts'));
}

function decide(page: Snapshot, target: Target, ranked: Candidate[], bar: { sure: number; lead: number }): Pick {
  let likely = ranked.filter(({ score }) => score >= bar.sure);
  if (target.near && likely.length > 0) {
    // A weaker match in the right row must not stand in for a label that the row lacks.
    const rivals = likely.filter(({ score }) => score > (likely[0]?.score ?? 0) - 0.28);
    const near = new Set(
      nearTo(
        page,
        target.near,
        rivals.map(({ entry }) => entry),
      ),
    );
    likely = rivals.filter(({ entry }) => near.has(entry));
  }
  const [best] = likely;
  if (!best) return absent(target, ranked);

  const tied = likely.filter(({ score }) => best.score - score < bar.lead).map(({ entry }) => entry);
  const inOrder = tied.toSorted((a, b) => a.index - b.index);
  const ofEditedForm = tied.filter((entry) => has(entry, 'submits') && has(entry, 'edited'));
  const nth = target.ordinal && inOrder.at(target.ordinal > 0 ? target.ordinal - 1 : target.ordinal);
  if (target.ordinal && !nth) return absent(target, ranked);
  const only = tied.every((other) => isSameChoice(best.entry, other)) ? best.entry : undefined;
  const entry = nth || only || (ofEditedForm.length === 1 ? ofEditedForm[0] : undefined);

  const first = entry ? [{ entry, score: best.score }] : likely;
  const listed = new Set(first.map((candidate) => candidate.entry));
  const candidates = [...first, ...ranked.filter((candidate) => !listed.has(candidate.entry))];
  if (entry) return { sure: true, entry, partly: best.score < LABEL.whole, candidates };
  const places = inOrder.slice(0, 3).map((each) => {
    const place = each.name === best.entry.name ? contextOf(page, each) : each.name;
    return place ? quote(clip(place, 40)) : describe(each);
  });
  const error = `${formatTarget(target, 80)} is ambiguous: ${tied.length} match (${places.join(', ')}${tied.length > 3 ? ', …' : ''})`;
  return { sure: false, doubt: 'ambiguous', error, candidates };
}

function absent(target: Target, candidates: Candidate[]): Pick {
  const similar = [
    ...new Set(
      candidates.filter(({ entry, score }) => score > 0.2 && isControl(entry)).map(({ entry }) => describe(entry)),
    ),
  ];
  const hint = similar.length > 0 ? `; closest: ${similar.slice(0, 3).join(', ')}` : '';
  return { sure: false, doubt: 'absent', error: `${formatTarget(target, 80)} is not on the page${hint}`, candidates };
}
