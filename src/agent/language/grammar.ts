import { OPERATORS } from '../../tools/table/filter.ts';
import { ORDINALS } from './target.ts';

const choice = (words: readonly string[]): string => words.map((word) => `"${word}"`).join(' | ');
const ROLES =
  'button link textbox searchbox combobox checkbox radio switch slider spinbutton tab option menuitem treeitem list img';
const KEYS = 'Enter Escape Tab Backspace Delete Space ArrowUp ArrowDown ArrowLeft ArrowRight Home End PageUp PageDown';

const ANY_REPLY = 'plan? (steps | done | fail)';
const ANY_TARGET = 'nth? label row?';

/** Rules to use in place of the general ones. `copied` is a label or an option, and `value` a text to type. */
export interface Narrowing {
  root?: string;
  target?: string;
  copied?: string;
  value?: string;
}

/**
 * A part of the step language that can say all that the whole can. It has no bounded repeats, which take a minute to
 * compile on a large vocabulary.
 */
export const grammarWith = ({
  copied = 'string',
  value = 'string',
  root = ANY_REPLY,
  target = ANY_TARGET,
}: Narrowing): string =>
  String.raw`
root ::= ${root}
done ::= "done" (" " string)?
fail ::= "fail " string
plan ::= "# " [^\n]+ "\n"
steps ::= step ("\n" step ("\n" step ("\n" step ("\n" step)?)?)?)?
step ::= aimed | typed | moved | said | tabled | chore
aimed ::= ("click " | "hover " | "check " | "uncheck ") target | "drag " target " to " target
typed ::= "type " value " into " target " and submit"? | "select " copied " in " target | "upload " string " to " target | "press " key
moved ::= "scroll " ("down" | "up") (" in " target)? | "open " string | "back" | "switch to " string | "accept" (" " string)? | "dismiss"
said ::= ("read " | "note " | "ask " | "handover " | "compare ") string | "use " [a-zA-Z0-9_./-]+ " {" [^\n]* "}"
tabled ::= ("extract" | "save") (" " string)? | "filter " string " " operator " " string | "sort " string (" up" | " down") | ("sum " | "average " | "least " | "greatest ") string | "count"
chore ::= "for each row" | "fill details" | "summarise"
operator ::= ${choice(OPERATORS)}
target ::= ${target}
nth ::= "the " ordinal " "
label ::= (role " ")? copied
row ::= " in the row for " copied
copied ::= ${copied}
value ::= ${value}
ordinal ::= ${choice([...ORDINALS, 'last'])}
role ::= ${choice(ROLES.split(' '))}
key ::= ${choice(KEYS.split(' '))}
string ::= "\"" ([^"\\\x00-\x1f] | "\\" ["\\nt])* "\""
`.trim();

export const GRAMMAR = grammarWith({});
