import type { Outcome } from '../evidence/inquiry.ts';
import { HABITS, type Sign, type Weights } from '../evidence/signs.ts';
import { type Model, weightsOf } from '../model.ts';
import { softmax } from './softmax.ts';

type Shares = Record<string, number>;

const ROUNDS = 25;
/** The model's own shares count for this many rows, which keeps the estimate for a small source near them. */
const PRIOR_ROWS = 30;
/** A source's habits may move a sign by this much. Whether products are absent is free to move further. */
const MAX_SHIFT = 2;
const UNBOUNDED = new Set<Sign>(['work.listed', 'work.absent', 'part.listed', 'part.absent']);

const HABIT_SIGNS = HABITS.flat();
const POSITIONS = new Map(HABIT_SIGNS.map((sign, position) => [sign, position]));

function shiftOf(sign: Sign, habits: Shares, model: Model): number {
  const [ours, usual] = [habits[sign], model.habits[sign]];
  if (!ours || !usual) return 0;
  const shift = Math.log(ours / usual);
  return UNBOUNDED.has(sign) ? shift : Math.max(-MAX_SHIFT, Math.min(MAX_SHIFT, shift));
}

/** The model's weights for a source whose rows show each sign more or less often than those of the fit did. */
export function adaptedWeights(model: Model, habits: Shares): Weights {
  const weights = new Map(weightsOf(model));
  for (const sign of HABIT_SIGNS) weights.set(sign, weights.get(sign)! + shiftOf(sign, habits, model));
  return weights;
}

/** Each habit's share within its set, from counts of rows, drawn towards the prior shares. */
export function sharesOf(countOf: (sign: Sign) => number, prior: Shares): Shares {
  const shares: Shares = {};
  for (const signs of HABITS) {
    const total = signs.reduce((sum, sign) => sum + countOf(sign), PRIOR_ROWS);
    for (const sign of signs) shares[sign] = (countOf(sign) + PRIOR_ROWS * (prior[sign] ?? 1 / signs.length)) / total;
  }
  return shares;
}

/**
 * Finds the habits under which a source's rows are likeliest, by expectation maximisation: weigh each row's outcomes
 * with the current shares, count what they show, and repeat. No labels are needed.
 */
export function estimateHabits(rows: readonly (readonly Outcome[])[], model: Model): { habits: Shares; absentShare: number } {
  const shown = rows.map((outcomes) =>
    outcomes.map(({ clues, score }) => ({ score, signs: clues.flatMap(([sign]) => POSITIONS.get(sign) ?? []) })),
  );
  let habits = model.habits;
  let counts = new Float64Array(HABIT_SIGNS.length);
  const countOf = (sign: Sign) => counts[POSITIONS.get(sign)!]!;
  for (let round = 0; round < ROUNDS; round++) {
    const shifts = HABIT_SIGNS.map((sign) => shiftOf(sign, habits, model));
    counts = new Float64Array(HABIT_SIGNS.length);
    for (const outcomes of shown) {
      const chances = softmax(outcomes.map(({ score, signs }) => signs.reduce((sum, sign) => sum + shifts[sign]!, score)));
      outcomes.forEach(({ signs }, i) => {
        for (const sign of signs) counts[sign]! += chances[i]!;
      });
    }
    habits = sharesOf(countOf, model.habits);
  }
  const absent = countOf('work.absent') + countOf('part.absent') + PRIOR_ROWS * (model.habits['work.absent'] ?? 0);
  return { habits, absentShare: absent / (rows.length + PRIOR_ROWS) };
}
