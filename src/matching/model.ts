import shipped from './model.generated.json' with { type: 'json' };
import { SIGNS, type Weights } from './evidence/signs.ts';

/** Plain JSON, to be stored and versioned. */
export interface Model {
  /** What each piece of evidence adds to a candidate's log odds. */
  weights: Record<string, number>;
  /** How often each kind of agreement occurred in the fit: the baseline of a source's habits. */
  habits: Record<string, number>;
}

/** How a model did on the decisions that were kept out of the fit. */
export interface Trial {
  /** Mean negative log of the probability given to the reviewer's answer; lower is better. */
  logLoss: number;
  /** Decisions where the model gave the reviewer's answer less than an even chance. */
  errors: number;
}

export interface Refit {
  model: Model;
  /** Whether the new model beat the current one on the held-out decisions. Adopt it only then. */
  better: boolean;
  fitted: number;
  heldOut: number;
  current: Trial;
  refitted: Trial;
}

export const shippedModel: Model = shipped;

const knownWeights = new WeakMap<Model, Weights>();

/** A sign that is newer than the model has the shipped model's weight. */
export const weightsOf = (model: Model): Weights =>
  knownWeights.getOrInsertComputed(
    model,
    ({ weights }) =>
      new Map(
        Object.entries(SIGNS).map(([sign, [prior]]) => [sign, weights[sign] ?? shippedModel.weights[sign] ?? prior]),
      ),
  );

/** Likewise for the usual shares of habits. */
export const usualSharesOf = ({ habits }: Model): Model['habits'] => ({ ...shippedModel.habits, ...habits });
