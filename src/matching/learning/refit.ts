import type { Catalogue } from '../catalogue/catalogue.ts';
import { inquire } from '../evidence/inquiry.ts';
import { NO_LESSONS, Precedents } from '../evidence/precedents.ts';
import { scoreOf, type Weights } from '../evidence/signs.ts';
import { type Model, type Refit, type Trial, weightsOf } from '../model.ts';
import { identityOf, valuesOf } from '../reference/fields.ts';
import { byText, hashOf } from '../text/fold.ts';
import type { Decision, SourceProfile } from '../types.ts';
import { chanceOfTruth, chancesOf, type Example, fit } from './fit.ts';
import { adaptedWeights } from './habits.ts';

/** One series in this many is held out. */
const HELD_OUT_ONE_IN = 3;
const LEAST_HELD_OUT = 20;
/** How firmly the current weights hold: about as firmly as a few decisions on each sign. */
const PRECISION = 1;

/** Decisions as examples to fit on. They are weighed without reviewers' evidence, which would give them away. */
export function examplesOf(
  decisions: readonly Decision[],
  model: Model,
  catalogue: Catalogue,
  profiles: ReadonlyMap<string, SourceProfile>,
): (Example & { sourceTitle: string })[] {
  const weights = weightsOf(model);
  return [...Map.groupBy(decisions, ({ authority }) => authority)]
    .flatMap(([authority, some]) => {
      const profile = authority === undefined ? undefined : profiles.get(authority);
      const adapted = adaptedWeights(model, profile?.habits ?? {});
      const context = {
        catalogue,
        weights,
        authority,
        precedents: new Precedents({}, profile ?? NO_LESSONS, catalogue),
      };
      return some.map(({ fields, masterId }) => {
        const values = valuesOf(fields);
        const findings = inquire(values, [], context);
        const outcomes = findings.outcomes.map((outcome) => ({
          clues: outcome.clues,
          offset: scoreOf(outcome.clues, adapted) - outcome.score,
          isRight: (outcome.masterId ?? null) === masterId,
        }));
        return {
          outcomes,
          sourceTitle: findings.readings.sourceTitle,
          order: `${authority} ${identityOf(values)} ${masterId}`,
        };
      });
    })
    .sort((a, b) => byText(a.order, b.order));
}

export const withWeights = (model: Model, weights: Weights): Model => ({
  ...model,
  weights: Object.fromEntries([...weights].map(([sign, weight]) => [sign, Math.round(1000 * weight) / 1000])),
});

/** Fits on some series' decisions and tries both models on the others', so that siblings cannot vouch for a fit. */
export function refit(examples: ReturnType<typeof examplesOf>, model: Model): Refit {
  const { held = [], used = [] } = Object.groupBy(examples, ({ sourceTitle }) =>
    hashOf(sourceTitle) % HELD_OUT_ONE_IN === 0 ? 'held' : 'used',
  );
  const next = withWeights(model, fit(used, weightsOf(model), PRECISION));
  const [before, after] = [resultsOf(held, model), resultsOf(held, next)];
  const [current, refitted] = [trialOf(before), trialOf(after)];
  const gains = before.map(({ loss }, i) => loss - after[i]!.loss);
  const better = held.length >= LEAST_HELD_OUT && refitted.errors <= current.errors && isBeyondChance(gains);
  return { model: next, better, fitted: used.length, heldOut: held.length, current, refitted };
}

/** A right answer that was never found costs both models the same. */
const LEAST_CHANCE = 1e-4;

function resultsOf(examples: readonly Example[], model: Model) {
  const weights = weightsOf(model);
  return examples.map((example) => {
    const chance = chanceOfTruth(example, chancesOf(example, weights));
    return { loss: -Math.log(Math.max(chance, LEAST_CHANCE)), isError: chance < 0.5 };
  });
}

const meanOf = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

const trialOf = (results: ReturnType<typeof resultsOf>): Trial => ({
  logLoss: meanOf(results.map(({ loss }) => loss)),
  errors: results.filter(({ isError }) => isError).length,
});

/** Whether the mean gain is more than its standard error. */
function isBeyondChance(gains: readonly number[]): boolean {
  const mean = meanOf(gains);
  return mean > Math.sqrt(meanOf(gains.map((gain) => (gain - mean) ** 2)) / gains.length);
}
