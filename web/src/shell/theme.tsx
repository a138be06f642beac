import { Moon, Sun } from 'lucide-react';
import { createStore } from '../store.ts';

const STORAGE_NAME = 'goldkey.theme';
const system = matchMedia('(prefers-color-scheme: dark)');
const theme = createStore('');

const systemTheme = () => (system.matches ? 'dark' : 'light');

function applyTheme(): void {
  theme.set(localStorage.getItem(STORAGE_NAME) ?? systemTheme());
  document.documentElement.dataset.theme = theme.get();
}

/** Follows the system, unless the user has chosen the other theme. */
export function startTheme(): void {
  applyTheme();
  system.addEventListener('change', applyTheme);
}

export function ThemeSwitch() {
  const other = theme.useValue() === 'dark' ? 'light' : 'dark';
  function choose() {
    if (other === systemTheme()) localStorage.removeItem(STORAGE_NAME);
    else localStorage.setItem(STORAGE_NAME, other);
    applyTheme();
  }
  return (
    <button aria-label={`Use the ${other} theme`} title={`Use the ${other} theme`} onClick={choose}>
      {other === 'dark' ? <Moon /> : <Sun />}
    </button>
  );
}
