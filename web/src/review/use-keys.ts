import { type HotkeyCallback, useHotkeys } from 'react-hotkeys-hook';

const isTyping = ({ target }: KeyboardEvent) =>
  target instanceof Element && target.matches('input:not([type=checkbox]), select, textarea');

interface KeyOptions {
  /** Holding the key down acts again and again. */
  repeats?: boolean;
  /** Goes by the key's place and not by what it types, which for a digit depends on the layout and on Shift. */
  byPlace?: boolean;
}

/** A shortcut that rests while a dialog is open or text is typed. */
export function useKeys(keys: string | string[], act: HotkeyCallback, { repeats, byPlace }: KeyOptions = {}): void {
  useHotkeys(keys, act, {
    useKey: !byPlace,
    preventDefault: true,
    enableOnFormTags: true,
    ignoreEventWhen: (event) =>
      isTyping(event) || (event.repeat && !repeats) || document.querySelector('dialog[open]') !== null,
  });
}
