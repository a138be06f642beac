import { useState } from 'react';
import { Input, Select } from '../ui/fields.tsx';
import type { Definition } from './column-uses.ts';

const GRAINS = ['event', 'quarter-hour', 'hour', 'day', 'week', 'month', 'period'] as const;
const TIMED_GRAINS = ['event', 'quarter-hour', 'hour'];
const OVERLAPS = [
  ['reject', 'Reject the file'],
  ['replace', 'Replace the period'],
  ['skip', 'Skip the period'],
  ['append', 'Add to it'],
] as const;
const MARKS = [
  ['start', 'Its start'],
  ['end', 'Its end'],
] as const;
const DATE_ORDERS = [
  ['', 'From the file'],
  ['DMY', 'Day first'],
  ['MDY', 'Month first'],
  ['YMD', 'Year first'],
] as const;
const DECIMAL_MARKS = [
  ['', 'From the file'],
  ['.', 'Point'],
  [',', 'Comma'],
] as const;

interface Props {
  definition: Definition;
  onChange: (definition: Definition) => void;
}

/** The settings that most feeds need. The rest are in the JSON. */
export function DefinitionFields({ definition, onChange }: Props) {
  const { authority, audience, time, format, overlap = 'reject', allowBadRows, due } = definition;
  const set = (changes: Partial<Definition>) => onChange({ ...definition, ...changes });
  return (
    <>
      <Input label="Authority" required value={authority} onChange={(text) => set({ authority: text })} />
      <Input
        label="Audience"
        title="Feeds of one audience count the same people, and are never added up."
        placeholder="The authority"
        value={audience ?? ''}
        onChange={(text) => set({ audience: text || undefined })}
      />
      <Select
        label="A row covers"
        value={time.grain}
        options={GRAINS}
        onChange={(grain) => set({ time: { ...time, grain } })}
      />
      {time.column && time.grain !== 'event' && time.grain !== 'day' && (
        <Select
          label="Its time marks"
          value={time.marks ?? 'start'}
          options={MARKS}
          onChange={(marks) => set({ time: { ...time, marks } })}
        />
      )}
      {TIMED_GRAINS.includes(time.grain) && (
        <Input
          label="Zone of its times"
          placeholder="The reporting zone"
          value={time.zone ?? ''}
          onChange={(zone) => set({ time: { ...time, zone: zone || undefined } })}
        />
      )}
      <Select
        label="If a period is loaded already"
        value={overlap}
        options={OVERLAPS}
        onChange={(rule) => set({ overlap: rule })}
      />
      <Select
        label="Order of dates"
        value={format?.dateOrder ?? ''}
        options={DATE_ORDERS}
        onChange={(order) => set({ format: { ...format, dateOrder: order || undefined } })}
      />
      <Select
        label="Decimal mark"
        value={format?.decimal ?? ''}
        options={DECIMAL_MARKS}
        onChange={(mark) => set({ format: { ...format, decimal: mark || undefined } })}
      />
      <Input
        label="Bad rows allowed"
        type="number"
        min={0}
        placeholder="0"
        value={allowBadRows ?? ''}
        onChange={(text) => set({ allowBadRows: text ? Number(text) : undefined })}
      />
      <Input
        label="Due, in hours after a period"
        type="number"
        min={0}
        placeholder="Never"
        value={due?.afterHours ?? ''}
        onChange={(text) => set({ due: text ? { ...due, afterHours: Number(text) } : undefined })}
      />
    </>
  );
}

const isObject = (value: unknown) => typeof value === 'object' && value !== null;

/** Enough of a definition for the form to show it. The service checks the rest. */
function parse(text: string): Definition {
  const json = JSON.parse(text) as Partial<Definition> | null;
  if (!isObject(json?.time) || !isObject(json?.measures)) throw new Error('A definition needs time and measures.');
  return json as Definition;
}

export function DefinitionJson({ definition, onChange }: Props) {
  const [draft, setDraft] = useState<string>();
  function edit(area: HTMLTextAreaElement) {
    setDraft(area.value);
    try {
      onChange(parse(area.value));
      area.setCustomValidity('');
    } catch (error) {
      area.setCustomValidity((error as Error).message);
    }
  }
  return (
    <details className="full">
      <summary>The whole definition, as JSON</summary>
      <div className="field">
        <textarea
          aria-label="Definition"
          className="raw"
          rows={16}
          spellCheck={false}
          value={draft ?? JSON.stringify(definition, null, 2)}
          onChange={({ target }) => edit(target)}
          onBlur={({ target }) => target.validity.valid && setDraft(undefined)}
        />
      </div>
    </details>
  );
}
