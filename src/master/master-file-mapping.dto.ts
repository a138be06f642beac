import type { ReadingOptions } from '../reading/options.ts';
import { formatFaults, ReadingOptionsDto, refuseFaults, Section, shapeFaults } from '../reading/settings.dto.ts';
import { sourceFaults, Sources, storageFaults } from '../reading/settings.dto.ts';
import type { ValueSource } from '../reading/value-source.ts';
import type { MasterMapping } from './master-file-mapping.ts';

/** For the OpenAPI document. Check a mapping with `parseMasterMapping`. */
export class MasterMappingDto implements MasterMapping {
  @Section('What the file cannot say about itself.', ReadingOptionsDto, { optional: true })
  format?: ReadingOptions;

  @Sources('From Goldkey’s name for a column to where its value is in the file.')
  columns?: Record<string, string | ValueSource>;
}

/** Gives the JSON back if it is a valid mapping, and otherwise throws a `Problem` that lists its faults. */
export function parseMasterMapping(json: unknown): MasterMapping {
  refuseFaults(shapeFaults(MasterMappingDto, json, 'mapping.'));
  const { format = {}, columns = {} } = json as MasterMapping;
  const columnFaults = Object.entries(columns).flatMap(([name, source]) => [
    ...sourceFaults(source, `columns.${name}`),
  ]);
  refuseFaults([...formatFaults(format), ...columnFaults]);
  refuseFaults(storageFaults(json));
  return json as MasterMapping;
}
