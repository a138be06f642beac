import { type ArgumentMetadata, type ValidationError, ValidationPipe } from '@nestjs/common';
import { getMetadataStorage } from 'class-validator';
import { closest, distance } from 'fastest-levenshtein';
import { Problem } from '../problem.ts';

/** Parameters that `@Wait()` and `@Uploaded()` read for themselves. */
const SHARED_PARAMETERS = ['wait', 'filename'];
const LONGEST_COMPARED = 100;

/** Points to the field that was probably meant, or else lists them all. */
function otherFields({ target = {}, property }: ValidationError): string {
  const { constructor: type } = Object.getPrototypeOf(target) as object;
  const rules = getMetadataStorage().getTargetValidationMetadatas(type, '', false, false);
  const known = [...new Set(rules.map(({ propertyName }) => propertyName))];
  if (known.length === 0) return '';
  const start = property.slice(0, LONGEST_COMPARED);
  const nearest = closest(start, known);
  const isSlip = distance(start, nearest) <= Math.min(2, nearest.length / 3);
  return isSlip ? ` (did you mean ${nearest}?)` : ` (known: ${known.join(', ')})`;
}

export function* complaints(errors: ValidationError[], parent = ''): Generator<string> {
  for (const error of errors) {
    const { property, value, constraints = {}, children = [] } = error;
    const [rule, message] = Object.entries(constraints)[0] ?? [];
    const name = parent + property;
    if (message === undefined) yield* complaints(children, `${name}.`);
    else if (rule === 'whitelistValidation') yield `${name} is not a known field${otherFields(error)}`;
    else if (value === undefined && rule !== 'isIn') yield `${name} is missing`;
    else if (rule === 'matches' && String(value).trim() === '') yield `${name} must not be empty`;
    else yield message.startsWith(property) ? parent + message : `${name}: ${message}`;
  }
}

const isPlainObject = (value: unknown) => value instanceof Object && Object.getPrototypeOf(value) === Object.prototype;

/** Refuses unknown fields, so that a misspelt setting or filter is never silently ignored. */
export class StrictValidationPipe extends ValidationPipe {
  constructor() {
    super({
      transform: true,
      whitelist: true,
      forbidNonWhitelisted: true,
      validationError: { target: true },
      exceptionFactory: (errors) => new Problem('invalid', 'invalid', `${[...complaints(errors)].join('; ')}.`),
    });
  }

  override transform(value: unknown, metadata: ArgumentMetadata): Promise<unknown> {
    if (metadata.data !== undefined) return super.transform(value, metadata);
    if (
      metadata.type === 'body' &&
      value !== undefined &&
      (typeof value !== 'object' || !value || Array.isArray(value))
    ) {
      throw new Problem('invalid', 'invalid', 'The body must be a JSON object.');
    }
    if (metadata.type === 'body' && value !== undefined) return this.transformBody(value as object, metadata);
    if (metadata.type !== 'query') return super.transform(value, metadata);
    const own = Object.entries(value as object).filter(([name]) => !SHARED_PARAMETERS.includes(name));
    return super.transform(Object.fromEntries(own), metadata);
  }

  /** The libraries drop members with names such as `constructor`, so an object that no DTO describes is put back. */
  private async transformBody(body: object, metadata: ArgumentMetadata): Promise<unknown> {
    const received = structuredClone(body);
    const dto = (await super.transform(body, metadata)) as Record<string, unknown>;
    for (const [name, value] of Object.entries(received)) {
      if (Object.hasOwn(dto, name) && [dto[name]].flat().some(isPlainObject)) dto[name] = value;
    }
    return dto;
  }
}
