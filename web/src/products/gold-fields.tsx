import type { Schema } from '../api/client.ts';
import { Input } from '../ui/fields.tsx';

const LABELS = {
  title: 'Title',
  kind: 'Kind',
  year: 'Year',
  airDate: 'Air date',
  seriesId: 'Series id',
  season: 'Season',
  episodeNumber: 'Episode number',
  episodeTitle: 'Episode title',
  originalTitle: 'Original title',
  versionOf: 'Version of (id)',
  aliases: 'Other titles, with | between them',
} as const;
const INPUT_TYPES: Partial<Record<Name, string>> = { year: 'number', airDate: 'date' };

type Name = keyof typeof LABELS;

/** The fields that the user has typed in. Only these are sent, so the others stay open to imports. */
export type Typed = Partial<Record<Name, string>>;

function valueOf(name: string, text: string) {
  if (name === 'aliases') return text.split('|').flatMap((alias) => alias.trim() || []);
  if (text.trim() === '') return null;
  return name === 'year' ? Number(text) : text;
}

export const fieldsOf = (typed: Typed): Schema['GoldFields'] =>
  Object.fromEntries(Object.entries(typed).map(([name, text]) => [name, valueOf(name, text)]));

interface GoldFieldsProps {
  product?: Schema['GoldProduct'];
  typed: Typed;
  /** What a field that is left alone becomes. */
  placeholder?: string;
  onChange: (typed: Typed) => void;
}

export function GoldFields({ product, typed, placeholder, onChange }: GoldFieldsProps) {
  const stored = (name: Name) => [product?.[name] ?? []].flat().join(' | ');
  return (
    <div className="form-grid">
      {(Object.keys(LABELS) as Name[]).map((name) => (
        <Input
          key={name}
          label={LABELS[name]}
          type={INPUT_TYPES[name]}
          className={name === 'title' || name === 'aliases' ? 'full' : ''}
          required={name === 'title' && !placeholder}
          placeholder={placeholder}
          value={typed[name] ?? stored(name)}
          onChange={(text) => onChange({ ...typed, [name]: text })}
        />
      ))}
    </div>
  );
}
