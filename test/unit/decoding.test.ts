import { expect, test } from 'vitest';
import { copyAhead } from '../../src/models/builtin/draft.ts';
import { sample } from '../../src/models/builtin/sample.ts';

test('a draft continues the longest earlier match, and is longer for it', () => {
  expect(copyAhead([1, 2, 3, 4, 5, 6, 7, 9, 2, 8, 1, 2])).toEqual([3, 4, 5, 6]);
});

test('of equal matches a draft continues the latest', () => {
  expect(copyAhead([1, 2, 3, 1, 4, 5, 1])).toEqual([4, 5]);
});

test('a new token gives no draft', () => {
  expect(copyAhead([1, 2, 3])).toEqual([]);
});

test('greedy sampling takes the best token that the mask allows, or none', () => {
  const logits = Float32Array.from({ length: 40 }, (_, token) => token);
  expect(sample(logits, Int32Array.of((1 << 31) | 1, 0), 0)).toBe(31);
  expect(sample(logits, Int32Array.of(1, 0b10), 0)).toBe(33);
  expect(sample(logits, Int32Array.of(0, 0), 0)).toBeUndefined();
});

test('sampling follows the softmax at its temperature', () => {
  const logits = Float32Array.of(0, 2 * Math.log(3), 100);
  const draws = Array.from({ length: 20_000 }, () => sample(logits, Int32Array.of(0b011), 2));
  expect(new Set(draws)).toEqual(new Set([0, 1]));
  expect(Math.abs(draws.filter((token) => token === 1).length / draws.length - 0.75)).toBeLessThan(0.02);
});
