import { ORDINALS } from './target.ts';

const choice = (words: string[]): string => words.map((word) => `"${word}"`).join(' | ');
const ROLES =
  'button link textbox searchbox combobox checkbox radio switch slider spinbutton tab option menuitem treeitem list img';
const KEYS = 'Enter Escape Tab Backspace Delete Space ArrowUp ArrowDown ArrowLeft ArrowRight Home End PageUp PageDown';

/**
 * A part of the step language that can say all that the whole can. It has no bounded repeats, which take a minute to
 * compile on a large vocabulary.
 */
export const GRAMMAR = String.raw`
root ::= plan? (steps | "done" (" " string)? | "fail " string)
plan ::= "# " [^\n]+ "\n"
steps ::= step ("\n" step ("\n" step ("\n" step ("\n" step)?)?)?)?
step ::= aimed | typed | moved | said
aimed ::= ("click " | "hover " | "check " | "uncheck ") target | "drag " target " to " target
typed ::= "type " string " into " target " and submit"? | "select " string " in " target | "upload " string " to " target | "press " key
moved ::= "scroll " ("down" | "up") (" in " target)? | "open " string | "back" | "switch to " string | "accept" (" " string)? | "dismiss"
said ::= ("read " | "note " | "ask ") string | "use " [a-zA-Z0-9_./-]+ " {" [^\n]* "}"
target ::= ("the " ordinal " ")? (role " ")? string (" in the row for " string)?
ordinal ::= ${choice([...ORDINALS, 'last'])}
role ::= ${choice(ROLES.split(' '))}
key ::= ${choice(KEYS.split(' '))}
string ::= "\"" ([^"\\\x00-\x1f] | "\\" ["\\nt])* "\""
`.trim();
