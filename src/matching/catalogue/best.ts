/** The few items of highest score. Ties go by `tieBreak`, so that the items' order never matters. */
export function bestOf<Item>(
  items: Iterable<Item>,
  limit: number,
  scoreOf: (item: Item) => number,
  tieBreak: (a: Item, b: Item) => number,
): Item[] {
  const best: Item[] = [];
  const scores: number[] = [];
  for (const item of items) {
    const score = scoreOf(item);
    let place = best.length;
    while (place > 0 && (score - scores[place - 1]! || tieBreak(best[place - 1]!, item)) > 0) place--;
    if (place >= limit) continue;
    for (let i = Math.min(best.length, limit - 1); i > place; i--) {
      best[i] = best[i - 1]!;
      scores[i] = scores[i - 1]!;
    }
    best[place] = item;
    scores[place] = score;
  }
  return best;
}
