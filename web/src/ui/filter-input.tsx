import { type ComponentProps, useEffect, useEffectEvent, useState } from 'react';
import { Input } from './fields.tsx';
import { useSettled } from './hooks.ts';

type Props = Omit<ComponentProps<typeof Input>, 'value'> & {
  value: string | undefined;
  onChange: (text: string) => void;
};

/** An input for a filter in the address, which it sets once the typing pauses. */
export function FilterInput({ value = '', onChange, ...input }: Props) {
  const [draft, setDraft] = useState<{ text: string }>();
  const settled = useSettled(draft);
  const apply = useEffectEvent(onChange);
  useEffect(() => {
    if (settled) apply(settled.text);
  }, [settled]);
  if (draft && draft === settled && draft.text === value) setDraft(undefined);
  return <Input {...input} value={draft?.text ?? value} onChange={(text) => setDraft({ text })} />;
}
