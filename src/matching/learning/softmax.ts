/** Turns log odds into probabilities that add up to one. */
export function softmax(scores: readonly number[]): number[] {
  let [top, total] = [-Infinity, 0];
  for (let i = 0; i < scores.length; i++) top = Math.max(top, scores[i]!);
  const chances: number[] = [];
  for (let i = 0; i < scores.length; i++) total += chances[i] = Math.exp(scores[i]! - top);
  for (let i = 0; i < scores.length; i++) chances[i]! /= total;
  return chances;
}
