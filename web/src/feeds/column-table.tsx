import type { Schema } from '../api/client.ts';
import { Input, type Option, Select } from '../ui/fields.tsx';
import { notifyOfFailure } from '../ui/notices.tsx';
import { Table } from '../ui/table.tsx';
import { type Definition, isTaken, kindOfUse, placeOf, renamed, USES, withUse } from './column-uses.ts';

const USE_OPTIONS: Option[] = [['', 'Not used'], ...[...USES].map(([kind, { label }]): Option => [kind, label])];
const AGGREGATES = ['sum', 'max', 'min', 'avg', 'last', 'none'] as const;

interface Props {
  definition: Definition;
  onChange: (definition: Definition) => void;
}

export function ColumnTable({ columns, ...editing }: Props & { columns: Schema['SuggestedColumnDto'][] }) {
  return (
    <Table
      label="Columns"
      rows={columns}
      keyOf={({ name }) => name}
      columns={[
        {
          head: 'Column and its first values',
          cell: ({ name, examples }) => (
            <>
              <strong>{name}</strong>
              <span className="raw muted examples">{examples.join(' · ')}</span>
            </>
          ),
        },
        { head: 'Use as', cell: ({ name }) => <Use column={name} {...editing} /> },
      ]}
    />
  );
}

function Use({ column, definition, onChange }: Props & { column: string }) {
  const place = placeOf(definition, column);
  const kind = place ? kindOfUse(place) : '';
  const measure = place?.section === 'measures' ? definition.measures[place.name] : undefined;

  function rename(input: HTMLInputElement) {
    const name = input.value.trim();
    if (!place || name === place.name) return;
    if (name && !isTaken(definition, { ...place, name })) return onChange(renamed(definition, place, name));
    if (name) notifyOfFailure(`Another column is already called ${name}.`);
    input.value = place.name;
  }

  return (
    <div className="use">
      <Select
        label={`Use of ${column}`}
        hideLabel
        value={kind}
        options={USE_OPTIONS}
        onChange={(use) => onChange(withUse(definition, column, use))}
      />
      {place && !USES.get(kind)?.name && (
        <Input
          key={place.name}
          label={`Name of ${column}`}
          hideLabel
          defaultValue={place.name}
          onBlur={({ target }) => rename(target)}
        />
      )}
      {place && measure && (
        <Select
          label={`How ${column} is combined`}
          hideLabel
          value={measure.aggregate ?? 'sum'}
          options={AGGREGATES}
          onChange={(aggregate) =>
            onChange({ ...definition, measures: { ...definition.measures, [place.name]: { ...measure, aggregate } } })
          }
        />
      )}
    </div>
  );
}
