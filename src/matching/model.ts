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
  /** Decisions where the model's likeliest answer was not the reviewer's. */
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

export const shippedModel: Model = { weights: {}, habits: {} };
