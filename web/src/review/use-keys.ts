import { type HotkeyCallback, useHotkeys } from 'react-hotkeys-hook';

const isTyping = ({ target }: KeyboardEvent) =>
  target instanceof Element && target.matches('input:not([type=checkbox]), select, textarea');

/** A shortcut that rests while a dialog is open or text is typed. Holding it down does nothing unless it `repeats`. */
export function useKeys(keys: string | string[], act: HotkeyCallback, { repeats = false } = {}): void {
  useHotkeys(keys, act, {
    preventDefault: true,
    enableOnFormTags: true,
    ignoreEventWhen: (event) =>
      isTyping(event) || (event.repeat && !repeats) || document.querySelector('dialog[open]') !== null,
  });
}
