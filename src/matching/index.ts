export { evaluate, type Evaluation, type LabelledAnswer } from './evaluate.ts';
export type { MasterRecord } from './master-record.ts';
export { Matcher, sourceTitleOf } from './matcher.ts';
export { termsOfRecord } from './terms.ts';
export { type Model, type Refit, shippedModel, type Trial } from './model.ts';
export type * from './types.ts';
