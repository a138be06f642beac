// Fits the shipped model on invented catalogues, and writes it to src/matching. Every run gives the same file.
import { writeFileSync } from 'node:fs';
import { Catalogue } from '../../src/matching/catalogue/catalogue.ts';
import { HABITS, has, SIGNS } from '../../src/matching/evidence/signs.ts';
import { chanceOfTruth, chancesOf, type Example, fit } from '../../src/matching/learning/fit.ts';
import { examplesOf, withWeights } from '../../src/matching/learning/refit.ts';
import { type Model, weightsOf } from '../../src/matching/model.ts';
import { hashOf } from '../../src/matching/text/fold.ts';
import { Random } from './random.ts';
import { episodeSource, filmSource, programmeSource, seasonSource, seriesSource } from './sources.ts';

/** How firmly the prior weights hold. Invented data is trusted only where it has much to say. */
const PRECISION = 15;
const PRIOR: Model = {
  weights: Object.fromEntries(Object.entries(SIGNS).map(([sign, [prior]]) => [sign, prior])),
  habits: {},
};

/** What to invent, how large, with how many references, and how many times. */
const PLAN = [
  [filmSource, 180_000, 24_000, 1],
  [filmSource, 10_000, 1500, 6],
  [filmSource, 100, 60, 120],
  [programmeSource, 8000, 2000, 9],
  [programmeSource, 100, 60, 60],
  [seriesSource, 6000, 1200, 3],
  [seasonSource, 2000, 1500, 3],
  [episodeSource, 600, 3000, 12],
  [episodeSource, 15, 100, 90],
] as const;

function* inventExamples(): Generator<Example> {
  for (const [invent, size, rows, times] of PLAN) {
    // Each has its own seed, so that a change to one leaves the others as they were.
    const random = new Random(hashOf(`${invent.name} ${size}`));
    for (let i = 0; i < times; i++) {
      const { master, decisions } = invent(random, size, rows);
      const catalogue = new Catalogue();
      for (const record of master) catalogue.upsert(record);
      yield* examplesOf(decisions, PRIOR, catalogue, new Map());
    }
  }
}

/** How often the right answers show each sign of each habit. */
function usualShares(examples: readonly Example[], model: Model): Model['habits'] {
  const weights = weightsOf(model);
  const rightAnswers = examples.flatMap((example) => {
    const chances = chancesOf(example, weights);
    const truth = chanceOfTruth(example, chances);
    return example.outcomes.flatMap(({ clues, isRight }, i) => (isRight ? { clues, share: chances[i]! / truth } : []));
  });
  return Object.fromEntries(
    HABITS.flatMap((signs) => {
      const counts = signs.map((sign) =>
        rightAnswers.reduce((sum, { clues, share }) => (has(clues, sign) ? sum + share : sum), 1),
      );
      const total = counts.reduce((sum, count) => sum + count);
      return signs.map((sign, i) => [sign, Number((counts[i]! / total).toPrecision(3))]);
    }),
  );
}

const examples = [...inventExamples()];
const fitted = withWeights(PRIOR, fit(examples, weightsOf(PRIOR), PRECISION));
const model = { ...fitted, habits: usualShares(examples, fitted) };
writeFileSync(
  new URL('../../src/matching/model.generated.json', import.meta.url),
  `${JSON.stringify(model, null, 2)}\n`,
);
console.log(`Fitted ${Object.keys(model.weights).length} weights on ${examples.length} invented references.`);
