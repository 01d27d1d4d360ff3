/** Picks among the tokens whose bit is set in `mask`: the likeliest at temperature 0. Undefined if there is none. */
export function sample(logits: Float32Array, mask: Int32Array, temperature: number): number | undefined {
  let best: number | undefined;
  let bestScore = -Infinity;
  for (let token = 0; token < logits.length; token++) {
    if (!((mask[token >> 5] as number) & (1 << token))) continue;
    // The largest logit after adding Gumbel noise is an exact draw from the softmax.
    const noise = temperature > 0 ? -temperature * Math.log(-Math.log(Math.random())) : 0;
    const score = (logits[token] as number) + noise;
    if (score > bestScore) {
      best = token;
      bestScore = score;
    }
  }
  return best;
}
