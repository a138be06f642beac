import { applyDecorators, type Type as Class } from '@nestjs/common';
import { ApiExtraModels, ApiProperty, type ApiPropertyOptions, getSchemaPath } from '@nestjs/swagger';
import { Transform, Type } from 'class-transformer';
import * as is from 'class-validator';

// Each decorator both validates a DTO's field and describes it in the OpenAPI document.

export interface FieldOptions {
  optional?: boolean;
  nullable?: boolean;
  /** A list of such values. In a query string they are joined by commas, or the parameter is repeated. */
  list?: boolean;
  example?: unknown;
}

type Checks = (each: { each: boolean }) => PropertyDecorator[];

const DEFAULT_MAX_LENGTH = 2000;
const INT4_MAX = 2 ** 31 - 1;

/** The base of the other decorators, for a field that none of them fits. */
export function Field(
  description: string,
  schema: Record<string, unknown>,
  { optional = false, nullable = false, list = false, example }: FieldOptions = {},
  checks: Checks = () => [is.Allow()],
  fromText: (text: string) => unknown = (text) => text,
): PropertyDecorator {
  const parse = (value: unknown) => (typeof value === 'string' ? fromText(value) : value);
  const split = (value: unknown) => (typeof value === 'string' ? value.split(',').map((part) => part.trim()) : value);
  const parseList = (value: unknown) => {
    const items = split(value);
    return Array.isArray(items) ? items.map(parse) : items;
  };
  return applyDecorators(
    ApiProperty({
      // With `isArray`, Swagger would drop what an object's members are.
      ...(list && schema.type === 'object' ? { type: 'array', items: schema } : { ...schema, isArray: list }),
      description,
      example,
      required: !optional,
      nullable: nullable || undefined,
    } as ApiPropertyOptions),
    Transform(({ value }) => (list ? parseList(value) : parse(value))),
    is.ValidateIf((_, value) => !(optional && value === undefined) && !(nullable && value === null)),
    ...(list ? [is.IsArray()] : []),
    ...checks({ each: list }),
  );
}

export function Text(description: string, options: FieldOptions & { pattern?: RegExp; maxLength?: number } = {}) {
  const { pattern, maxLength = DEFAULT_MAX_LENGTH } = options;
  return Field(description, { type: String, pattern: pattern?.source }, options, (each) => [
    is.IsString(each),
    is.MaxLength(maxLength, each),
    ...(pattern ? [is.Matches(pattern, each)] : []),
  ]);
}

type Bounds = FieldOptions & { min?: number; max?: number };

const numberFromText = (text: string) => (text.trim() === '' ? text : Number(text));

export function Integer(description: string, options: Bounds = {}) {
  const { min, max } = options;
  const checks: Checks = (each) => [is.IsInt(each), is.Min(min ?? -INT4_MAX, each), is.Max(max ?? INT4_MAX, each)];
  return Field(description, { type: 'integer', minimum: min, maximum: max }, options, checks, numberFromText);
}

export function Decimal(description: string, options: Bounds = {}) {
  const { min, max } = options;
  const checks: Checks = (each) => [
    is.IsNumber({}, each),
    is.Min(min ?? -Infinity, each),
    is.Max(max ?? Infinity, each),
  ];
  return Field(description, { type: Number, minimum: min, maximum: max }, options, checks, numberFromText);
}

export function Flag(description: string, options: FieldOptions = {}) {
  const fromText = (text: string) => (text === 'true' ? true : text === 'false' ? false : text);
  return Field(description, { type: Boolean }, options, (each) => [is.IsBoolean(each)], fromText);
}

export function OneOf(description: string, values: readonly string[], options: FieldOptions = {}) {
  return Field(description, { type: String, enum: values }, options, (each) => [is.IsIn(values, each)]);
}

/** A date as `YYYY-MM-DD`. */
export function Day(description: string, options: FieldOptions = {}) {
  const message = '$property must be a date such as 2026-03-31';
  return Field(description, { type: String, format: 'date' }, options, (each) => [
    is.Matches(/^\d{4}-\d\d-\d\d$/, { ...each, message }),
    is.IsISO8601({ strict: true }, { ...each, message }),
  ]);
}

/** An RFC 3339 timestamp, which always has an offset. */
export function Moment(description: string, options: FieldOptions = {}) {
  const message = '$property must be a time such as 2026-03-31T18:00:00Z';
  return Field(description, { type: String, format: 'date-time' }, options, (each) => [
    is.IsRFC3339({ ...each, message }),
    is.IsISO8601({ strict: true }, { ...each, message }),
  ]);
}

export function Nested(description: string, type: () => Class, options: FieldOptions = {}) {
  return applyDecorators(
    Type(type),
    // Swagger calls a function for its class only when it is named `type`, as this literal names it.
    Field(description, { type: () => type() }, options, (each) => [is.IsObject(each), is.ValidateNested(each)]),
  );
}

/** An object whose member names users choose. Only its being an object is validated. */
export function Dictionary(
  description: string,
  values: 'string' | 'number' | 'any' | Class,
  options: FieldOptions = {},
): PropertyDecorator {
  const isClass = typeof values === 'function';
  const additionalProperties = isClass ? { $ref: getSchemaPath(values) } : values === 'any' || { type: values };
  return (target, property) => {
    if (isClass) ApiExtraModels(values)(target.constructor);
    Field(description, { type: 'object', additionalProperties, selfRequired: !options.optional }, options, (each) => [
      is.IsObject(each),
    ])(target, property);
  };
}
