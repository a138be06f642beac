import { Decimal, Flag, Integer, Moment, Nested, OneOf, Text } from '../platform/http/fields.ts';

const REFIT_STATUSES = ['waiting', 'adopted', 'declined', 'failed'] as const;

export class ModelScore {
  @Decimal('The mean negative log of the probability that it gave to the reviewer’s answer; lower is better.')
  logLoss!: number;

  @Integer('How often its likeliest answer was not the reviewer’s.')
  errors!: number;
}

export class RefitTrial {
  @Integer('How many decisions the new model was fitted to.')
  fitted!: number;

  @Integer('How many were kept out of the fit, to test on.')
  heldOut!: number;

  @Nested('How the model in use did on those.', () => ModelScore)
  current!: ModelScore;

  @Nested('How the new model did.', () => ModelScore)
  refitted!: ModelScore;
}

export class ModelRefit {
  @Integer('Its number.')
  id!: number;

  @OneOf('What came of it.', REFIT_STATUSES)
  status!: (typeof REFIT_STATUSES)[number];

  @Text('The same in a sentence.', { nullable: true })
  outcome!: string | null;

  @Nested('The test that decided it.', () => RefitTrial, { nullable: true })
  trial!: RefitTrial | null;

  @Integer('The version of the new model, if it was adopted.', { nullable: true })
  version!: number | null;

  @Text('Who asked for it.')
  requestedBy!: string;

  @Moment('When.')
  requestedAt!: Date;

  @Moment('When it ended.', { nullable: true })
  finishedAt!: Date | null;
}

export class ModelVersion {
  @Integer('The number by which history names it. Model 1 ships with Goldkey.')
  version!: number;

  @Flag('Whether cleanup matches with it.')
  inUse!: boolean;

  @Integer('The model that it was refitted from.', { nullable: true })
  fittedFrom!: number | null;

  @Nested('The test that it was adopted on.', () => RefitTrial, { nullable: true })
  trial!: RefitTrial | null;

  @Moment('When it was made.')
  createdAt!: Date;

  @Text('Who last put it to use.')
  chosenBy!: string;

  @Moment('When.')
  chosenAt!: Date;
}
