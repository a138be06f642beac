import { type ArgumentMetadata, type ValidationError, ValidationPipe } from '@nestjs/common';
import { Problem } from '../problem.ts';

/** Parameters that `@Wait()` and `@Uploaded()` read for themselves. */
const SHARED_PARAMETERS = ['wait', 'filename'];

export function* complaints(errors: ValidationError[], parent = ''): Generator<string> {
  for (const { property, constraints, children = [] } of errors) {
    const [first] = Object.entries(constraints ?? {});
    if (first?.[0] === 'whitelistValidation') yield `${parent}${property} is not a known field`;
    else if (first) yield first[1].startsWith(property) ? parent + first[1] : `${parent}${property}: ${first[1]}`;
    else yield* complaints(children, `${parent}${property}.`);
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
