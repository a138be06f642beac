import { createStore } from '../store.ts';
import { queryClient } from './query-client.ts';

const STORAGE_NAME = 'goldkey.key';

/** The key that the console is signed in with. */
export const currentKey = createStore(sessionStorage.getItem(STORAGE_NAME) ?? localStorage.getItem(STORAGE_NAME));

export function signIn(key: string, { remember = false } = {}): void {
  signOut();
  (remember ? localStorage : sessionStorage).setItem(STORAGE_NAME, key);
  currentKey.set(key);
}

export function signOut(): void {
  sessionStorage.removeItem(STORAGE_NAME);
  localStorage.removeItem(STORAGE_NAME);
  queryClient.clear();
  currentKey.set(null);
}

function takeKeyFromAddress(): void {
  if (!location.hash.startsWith('#key=')) return;
  const key = new URLSearchParams(location.hash.slice(1).replaceAll('+', '%2B')).get('key');
  history.replaceState(null, '', '#/');
  if (key) signIn(key);
}

/** Signs in from an address that ends in `#key=…`, and takes the key out of it. Call it before the router starts. */
export function watchAddressForKey(): void {
  takeKeyFromAddress();
  addEventListener('popstate', takeKeyFromAddress);
}
