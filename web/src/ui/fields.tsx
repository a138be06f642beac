import type { ComponentProps } from 'react';
import { labelOf } from '../format.ts';

type InputProps = Omit<ComponentProps<'input'>, 'onChange'> & {
  label: string;
  hideLabel?: boolean;
  onChange?: (value: string) => void;
};

export function Input({ label, hideLabel, onChange, className = '', ...rest }: InputProps) {
  return (
    <label className={`field ${className}`}>
      <span className={hideLabel ? 'unseen' : undefined}>{label}</span>
      <input autoComplete="off" {...rest} onChange={({ target }) => onChange?.(target.value)} />
    </label>
  );
}

export type Option<Value extends string = string> = Value | readonly [value: Value, label: string];

interface SelectProps<Value extends string> {
  label: string;
  hideLabel?: boolean;
  value: Value;
  options: readonly Option<NoInfer<Value>>[];
  onChange: (value: NoInfer<Value>) => void;
}

export function Select<Value extends string>({ label, hideLabel, value, options, onChange }: SelectProps<Value>) {
  return (
    <label className="field">
      <span className={hideLabel ? 'unseen' : undefined}>{label}</span>
      <select value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {options
          .map((option) => (typeof option === 'string' ? [option, option] : option))
          .map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
      </select>
    </label>
  );
}

export function Check({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (on: boolean) => void;
}) {
  return (
    <label className="check">
      <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}

/** The options of a filter: no filter, then each value in words. */
export const anyOf = (values: readonly string[]): Option[] => [
  ['', 'Any'],
  ...values.map((value): Option => [value, labelOf(value)]),
];
