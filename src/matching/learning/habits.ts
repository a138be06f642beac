import type { Outcome } from '../evidence/outcomes.ts';
import { type Clue, HABITS, has, type Sign, TRAIT_HABITS, type Weights } from '../evidence/signs.ts';
import { type Model, weightsOf } from '../model.ts';
import type { SourceProfile } from '../types.ts';
import { softmax } from './softmax.ts';

const ROUNDS = 15;
/** Each sign starts with this many rows at its usual rate, which keeps a small source's habits near the usual. */
const PRIOR_ROWS = 6;

/** The share of numbers that land nowhere in a source that numbers as the master does: its newest episodes. */
const USUAL_MISSES = 0.03;

const ALL_HABITS = [...HABITS, ...TRAIT_HABITS];
const HABIT_SIGNS = ALL_HABITS.flat();
const POSITIONS = new Map(HABIT_SIGNS.map((sign, position) => [sign, position]));

const positionsOf = (clues: readonly Clue[]) =>
  clues.map(([sign]) => POSITIONS.get(sign)).filter((position) => position !== undefined);

function sumAt(positions: readonly number[], values: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < positions.length; i++) sum += values[positions[i]!]!;
  return sum;
}

/** The model's weights for a source whose rows show some signs more or less often than those of the fit did. */
export function adaptedWeights(model: Model, habits: SourceProfile['habits']): Weights {
  const weights = new Map(weightsOf(model));
  for (const [sign, ratio] of Object.entries(habits)) weights.set(sign, weights.get(sign)! + Math.log(ratio));
  return weights;
}

/**
 * Finds the habits under which a source's rows are likeliest, by expectation maximisation: weigh each row's outcomes
 * with the current habits, count what they show, and repeat. No labels are needed.
 */
export function estimateHabits(
  rows: readonly (readonly Outcome[])[],
  usualShares: Model['habits'],
): Pick<SourceProfile, 'habits' | 'absentShare'> {
  // Only a row that its name settles shows whether numbers agree. Any other row fits numbers that mean nothing.
  const shown = rows.map((outcomes) =>
    outcomes.map(({ clues, score }) => ({
      score,
      signs: positionsOf(clues),
      counted: positionsOf(has(clues, 'name.same') ? clues : clues.filter(([sign]) => !sign.startsWith('number.'))),
    })),
  );
  let ratios = HABIT_SIGNS.map(() => 1);
  const counts = new Float64Array(HABIT_SIGNS.length);
  const countOf = (sign: Sign) => counts[POSITIONS.get(sign)!]!;
  for (let round = 0; round < ROUNDS; round++) {
    const shifts = ratios.map(Math.log);
    counts.fill(0);
    for (const outcomes of shown) {
      const chances = softmax(outcomes.map(({ score, signs }) => score + sumAt(signs, shifts)));
      for (let i = 0; i < outcomes.length; i++) {
        const { counted } = outcomes[i]!;
        for (let j = 0; j < counted.length; j++) counts[counted[j]!]! += chances[i]!;
      }
    }
    ratios = ALL_HABITS.flatMap((signs) =>
      ratiosOf(
        signs.map(countOf),
        signs.map((sign) => usualShares[sign] ?? 0),
      ),
    );
  }
  const ratioOf = (sign: Sign) => ratios[POSITIONS.get(sign)!]!;
  // Where more episodes are absent than usual, that already casts the same doubt.
  const doubt = Math.max(1, doubtOfNumbers(rows) / Math.max(1, ratioOf('part.absent') / ratioOf('part.listed')));
  const usualAbsent = usualShares['work.absent'] ?? 0;
  return {
    habits: {
      ...Object.fromEntries(HABIT_SIGNS.map((sign) => [sign, ratioOf(sign)])),
      'unverified.landed': doubt,
    },
    absentShare:
      (countOf('work.absent') + countOf('part.absent') + PRIOR_ROWS * usualAbsent) / (rows.length + PRIOR_ROWS),
  };
}

/**
 * A source that numbers episodes otherwise than the master does shows it only by numbers that land nowhere. The more
 * of its unnamed episodes do that, the less those that land can be trusted.
 */
function doubtOfNumbers(rows: readonly (readonly Outcome[])[]): number {
  const unverified = rows
    .map(
      (outcomes) =>
        outcomes.find(({ clues, work }) => work === outcomes[0]!.work && has(clues, 'part.absent'))?.clues ?? [],
    )
    .filter((clues) => has(clues, 'unverified.landed') || has(clues, 'unverified.missed'));
  const missed = unverified.filter((clues) => has(clues, 'unverified.missed')).length;
  return (missed + PRIOR_ROWS) / (USUAL_MISSES * unverified.length + PRIOR_ROWS);
}

/** Within one set of signs: how many times its usual share each has. */
function ratiosOf(counts: readonly number[], usualShares: readonly number[]): number[] {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const ratios = counts.map((count, i) => (count + PRIOR_ROWS) / (total * usualShares[i]! + PRIOR_ROWS));
  const scale = ratios.reduce((sum, ratio, i) => sum + ratio * usualShares[i]!, 0) || 1;
  return ratios.map((ratio) => ratio / scale);
}
