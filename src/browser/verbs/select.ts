import { describeOffer, findOption } from '../../page/options.ts';
import type { Entry } from '../../page/snapshot.ts';
import { quote, tidy } from '../../page/words.ts';
import { reach } from '../pointer.ts';
import { fieldOf, type Hands, refuse, StepFailure } from './hands.ts';
import { selectFromList } from './select-from-list.ts';
import { setSlider } from './set-slider.ts';
import { setPicker, setSegments } from './set-value.ts';
import { typeText } from './type-text.ts';

export async function select(hands: Hands, entry: Entry, option: string): Promise<unknown> {
  await reach(hands, entry, { passing: entry.children !== undefined });
  const field = await fieldOf(hands, entry);
  if (!field) throw new StepFailure(entry, 'is no longer on the page', 'stale');
  if (field.kind === 'select') return selectNative(hands, entry, option);
  if (field.kind === 'picker') return setPicker(hands, entry, field, option);
  if (field.kind === 'slider') return setSlider(hands, entry, field, option);

  if (field.kind === 'segments') return setSegments(hands, entry, field, option);
  if (field.suggestions.length > 0) {
    const { name } = findAmong(entry, field.suggestions, option);
    return typeText(hands, entry, field, name, false);
  }
  // In a field of several choices, a second click would take this one back.
  if (field.chips.includes(tidy(option))) return undefined;
  return selectFromList(hands, entry, field, option);
}

function findAmong(entry: Entry, names: string[], wanted: string): { name: string; index: number } {
  const options = names.map((name, index) => ({ name, index }));
  return findOption(options, wanted) ?? refuse(entry, `has no option ${quote(wanted)}; ${describeOffer(options)}`);
}

async function selectNative(hands: Hands, entry: Entry, wanted: string): Promise<void> {
  const option = findAmong(entry, entry.options ?? [], wanted);
  const problem = await hands.tab.frames.of(entry.id).call('chooseOption', entry.id, option.index);
  if (problem) refuse(`the option ${quote(option.name)}`, problem);
  await hands.settle();
  const after = await fieldOf(hands, entry);
  // A menu of commands goes back to its prompt once it has done its work.
  if (after && !after.value.includes(option.name) && !hands.tab.requests.started)
    refuse(entry, `went back to ${quote(after.value)}`);
}
