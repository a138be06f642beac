import { Field, Flag, Integer, Nested, Text } from '../platform/http/fields.ts';

// The answers of the Reconciliation Service API 0.2, under the names that its specification gives them.

const objectOf = (properties: Record<string, unknown>) => ({ type: 'object', properties, selfRequired: true });
const mapOf = (values: unknown) => ({ type: 'object', additionalProperties: values });

const [TEXT, NUMBER] = [{ type: 'string' }, { type: 'integer' }];
const SERVICE = { type: 'object', properties: { service_url: TEXT, service_path: TEXT } };
const CELLS = { type: 'array', items: { type: 'object', properties: { str: TEXT, int: NUMBER } } };

export class Named {
  @Text('What a query calls it.')
  id!: string;

  @Text('What a person calls it.')
  name!: string;
}

export class ReconcileManifest {
  @Text('The versions of the API that are spoken.', { list: true })
  versions!: string[];

  @Text('The name of the service.')
  name!: string;

  @Text('What ids are relative to.')
  identifierSpace!: string;

  @Text('What kinds and fields are relative to.')
  schemaSpace!: string;

  @Nested('The usual kinds.', () => Named, { list: true })
  defaultTypes!: Named[];

  @Field('The address of a product’s page, with `{{id}}` for its id.', objectOf({ url: TEXT }))
  view!: object;

  @Field('The same, with the size of its frame.', objectOf({ url: TEXT, width: NUMBER, height: NUMBER }))
  preview!: object;

  @Field('Where suggestions are.', objectOf({ entity: SERVICE, type: SERVICE, property: SERVICE }))
  suggest!: object;

  @Field(
    'Where the columns that can be added are listed.',
    objectOf({ propose_properties: SERVICE, property_settings: { type: 'array', items: { type: 'object' } } }),
  )
  extend!: object;
}

class DescribedEntity extends Named {
  @Text('Its kind and its id.')
  description!: string;
}

class ReconcileFeature {
  @Text('Always `loc`.')
  id!: string;

  @Integer('The LOC.')
  value!: number;
}

class ReconcileCandidate extends DescribedEntity {
  @Nested('Its kinds.', () => Named, { list: true })
  type!: Named[];

  @Integer('The LOC, from 0 to 100.')
  score!: number;

  @Flag('Whether cleanup would accept it.')
  match!: boolean;

  @Nested('The parts of its score.', () => ReconcileFeature, { list: true })
  features!: ReconcileFeature[];
}

export class ReconcileResult {
  @Nested('The candidates of one query, the likeliest first.', () => ReconcileCandidate, { list: true })
  result!: ReconcileCandidate[];
}

export class ReconcileExtension {
  @Nested('The columns that were asked for.', () => Named, { list: true })
  meta!: Named[];

  @Field('The values, by product and then by column.', { ...mapOf(mapOf(CELLS)), selfRequired: true })
  rows!: Record<string, Record<string, object[]>>;
}

class SuggestedEntity extends DescribedEntity {
  @Nested('Its kinds.', () => Named, { list: true })
  notable!: Named[];
}

export class EntitySuggestions {
  @Nested('A page of products.', () => SuggestedEntity, { list: true })
  result!: SuggestedEntity[];
}

export class NameSuggestions {
  @Nested('Those that start with the prefix, or else the prefix itself.', () => Named, { list: true })
  result!: Named[];
}

export class ProposedProperties {
  @Text('The kind that was asked about.')
  type!: string;

  @Nested('The standard columns of the master.', () => Named, { list: true })
  properties!: Named[];
}
