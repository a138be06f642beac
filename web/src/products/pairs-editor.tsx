import { Plus } from 'lucide-react';
import { memberOf } from '../format.ts';
import { Input } from '../ui/fields.tsx';

type Pair = [name: string, value: string];

/** The pairs that differ from `before`. One that is gone is empty, which removes it. */
export function changedPairs(before: Record<string, string>, pairs: Pair[]): Record<string, string> {
  const after = new Map([...Object.keys(before).map((name): Pair => [name, '']), ...pairs]);
  return Object.fromEntries([...after].filter(([name, value]) => name && value !== (memberOf(before, name) ?? '')));
}

interface PairsProps {
  name: string;
  value: string;
  adding: string;
  pairs: Pair[];
  onChange: (pairs: Pair[]) => void;
}

export function PairsEditor({ name: nameLabel, value: valueLabel, adding, pairs, onChange }: PairsProps) {
  return (
    <div className="row">
      {pairs.map(([name, value], position) => (
        <div key={position} className="pair">
          <Input label={nameLabel} value={name} onChange={(text) => onChange(pairs.with(position, [text, value]))} />
          <Input label={valueLabel} value={value} onChange={(text) => onChange(pairs.with(position, [name, text]))} />
        </div>
      ))}
      <button type="button" className="button" onClick={() => onChange([...pairs, ['', '']])}>
        <Plus /> {adding}
      </button>
    </div>
  );
}
