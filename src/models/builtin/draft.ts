const LONGEST_MATCH = 4;
/** A longer match is likelier to go on, so it earns a longer guess. */
const TOKENS_PER_MATCHED = 2;

/** Guesses that the text goes on as it did after the latest longest earlier occurrence of its last few tokens. */
export function copyAhead(tokens: number[]): number[] {
  const last = tokens.length - 1;
  let best = { end: 0, matched: 0 };
  for (let end = last - 1; end >= 0 && best.matched < LONGEST_MATCH; end--) {
    let matched = 0;
    while (matched < LONGEST_MATCH && matched <= end && tokens[end - matched] === tokens[last - matched]) matched++;
    if (matched > best.matched) best = { end, matched };
  }
  return tokens.slice(best.end + 1, best.end + 1 + best.matched * TOKENS_PER_MATCHED);
}
