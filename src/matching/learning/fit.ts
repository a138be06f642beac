import { type Clue, scoreOf, type Weights } from '../evidence/signs.ts';
import { softmax } from './softmax.ts';

/** One reference whose answer is known. */
export interface Example {
  /** `offset` is what the source's habits add to the outcome's log odds. */
  outcomes: { clues: readonly Clue[]; offset: number; isRight: boolean }[];
}

export const chancesOf = ({ outcomes }: Example, weights: Weights): number[] =>
  softmax(outcomes.map(({ clues, offset }) => scoreOf(clues, weights) + offset));

/** The probability given to the right answer, which for an absent product is spread over several outcomes. */
export const chanceOfTruth = ({ outcomes }: Example, chances: readonly number[]): number =>
  outcomes.reduce((sum, { isRight }, i) => (isRight ? sum + chances[i]! : sum), 0);

const ROUNDS = 120;
/** Signs move together, so each takes only part of the step that would be best for it alone. */
const DAMPING = 0.15;
const MOMENTUM = 0.7;

/**
 * The weights that make the right answers likeliest, held near the starting weights by a Gaussian prior of the given
 * precision. Takes damped Newton steps, one sign at a time.
 */
export function fit(examples: readonly Example[], start: Weights, precision: number): Weights {
  const weights = new Map(start);
  const steps = new Map<string, number>();
  for (let round = 0; round < ROUNDS; round++) {
    const slopes = slopesOf(examples, weights);
    for (const [sign, { gradient, curvature }] of slopes) {
      const pull = precision * (start.get(sign)! - weights.get(sign)!);
      const newton = Math.max(-1, Math.min(1, (gradient + pull) / (curvature + precision)));
      const step = DAMPING * newton + MOMENTUM * (steps.get(sign) ?? 0);
      steps.set(sign, step);
      weights.set(sign, weights.get(sign)! + step);
    }
  }
  return weights;
}

function slopesOf(examples: readonly Example[], weights: Weights) {
  const slopes = new Map<string, { gradient: number; curvature: number }>();
  for (const example of examples) {
    const chances = chancesOf(example, weights);
    const truth = chanceOfTruth(example, chances);
    if (truth === 0) continue;
    example.outcomes.forEach(({ clues, isRight }, i) => {
      const chance = chances[i]!;
      const surprise = (isRight ? chance / truth : 0) - chance;
      for (const [sign, value] of clues) {
        const slope = slopes.getOrInsertComputed(sign, () => ({ gradient: 0, curvature: 0 }));
        slope.gradient += surprise * value;
        slope.curvature += chance * (1 - chance) * value * value;
      }
    });
  }
  return slopes;
}
