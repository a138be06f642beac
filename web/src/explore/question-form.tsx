import { X } from 'lucide-react';
import type { Schema } from '../api/client.ts';
import { type Option, Select } from '../ui/fields.tsx';
import { FilterInput } from '../ui/filter-input.tsx';
import { ALL_MEASURES, labelOfDimension, type Question } from './question.ts';

const CALENDARS: Option[] = [
  ['', 'Ordinary'],
  ['broadcast', 'Broadcast'],
];
const ON_A_CALENDAR = new Set(['week', 'month', 'quarter', 'year']);
const DAY = { type: 'date', max: '9998-12-31' };

export function QuestionForm({ offer, question }: { offer: Schema['Offer']; question: Question }) {
  const { choices, change, offered, measures, dimensions, filters, setFilters } = question;
  const byOptions = offer.dimensions.map(({ name }): Option => [name, labelOfDimension(name)]);
  const measureOptions: Option[] = offered.map(({ name }) => name);
  if (offered.length > 1) measureOptions.push([ALL_MEASURES, 'All measures']);
  return (
    <div className="filters">
      <Select
        label="Measure"
        value={measures.length > 1 ? ALL_MEASURES : (measures[0]?.name ?? '')}
        options={measureOptions}
        onChange={(measure) => change({ measure, sort: undefined })}
      />
      <Select label="By" value={choices.by} options={byOptions} onChange={(by) => change({ by, sort: undefined })} />
      <Select
        label="And by"
        value={choices.andBy ?? ''}
        options={[['', 'Nothing else'], ...byOptions]}
        onChange={(andBy) => change({ andBy, sort: undefined })}
      />
      {(choices.calendar || dimensions.some(({ name }) => ON_A_CALENDAR.has(name))) && (
        <Select
          label="Calendar"
          value={choices.calendar ?? ''}
          options={CALENDARS}
          onChange={(calendar) => change({ calendar })}
        />
      )}
      <Select
        label="Feed"
        value={choices.feed ?? ''}
        options={[['', 'All feeds'], ...offer.feeds.map(({ name }) => name)]}
        onChange={(feed) => change({ feed, sort: undefined })}
      />
      <FilterInput label="First day" {...DAY} value={choices.first} onChange={(first) => change({ first })} />
      <FilterInput label="Last day" {...DAY} value={choices.last} onChange={(last) => change({ last })} />
      <FilterInput
        label="Least LOC"
        placeholder="Accepted"
        type="number"
        min={0}
        max={100}
        className="short"
        value={choices.minLoc}
        onChange={(minLoc) => change({ minLoc })}
      />
      {filters.map((filter) => (
        <button key={filter} className="chip" onClick={() => setFilters(filters.filter((other) => other !== filter))}>
          {filter} <X aria-label="Remove" />
        </button>
      ))}
    </div>
  );
}
