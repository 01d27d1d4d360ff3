export const STRING = /"(?:[^"\\\n]|\\.)*"/g;

/** Stands for a quoted string in a masked line. It is a private-use character, so no keyword holds it. */
export const Q = '\ue000(\\d+)\ue000';

export interface Masked {
  /** The line with each quoted string replaced by a match of `Q`, so that keywords count only outside strings. */
  text: string;
  string(index: string | undefined): string;
  /** Puts the strings back into a part of the text, without their quotes. */
  unmask(part: string): string;
}

/** Undefined where a string is not closed or is not valid JSON. */
export function mask(line: string): Masked | undefined {
  const strings: string[] = [];
  const straight = line.includes('"') ? line : line.replace(/[“”]/g, '"');
  try {
    const text = straight.replace(new RegExp(`${STRING.source}|\ue000`, 'g'), (string) =>
      string === '\ue000' ? '' : `\ue000${strings.push(JSON.parse(string)) - 1}\ue000`,
    );
    if (text.includes('"')) return undefined;
    const string = (index: string | undefined): string => strings[Number(index)] ?? '';
    return { text, string, unmask: (part) => part.replace(new RegExp(Q, 'g'), (_, index) => string(index)) };
  } catch {
    return undefined;
  }
}
