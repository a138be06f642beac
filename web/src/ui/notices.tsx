import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { useEffect } from 'react';
import { Link } from 'react-router';
import { problemOf } from '../api/client.ts';
import { createStore } from '../store.ts';

const SHOWN_MS = 5000;

const success = createStore<{ text: string } | null>(null);
/** Stays until it is dismissed, so that the next success cannot hide it. */
const failures = createStore<{ text: string; to?: string }[]>([]);

export const notify = (text: string) => success.set({ text });
const allBut = (text: string) => failures.get().filter((failure) => failure.text !== text);
export const notifyOfFailure = (text: string, to?: string) => failures.set([...allBut(text), { text, to }]);
export const notifyOfError = (error: unknown) => notifyOfFailure(problemOf(error).detail ?? 'That failed.');

export function Notices() {
  const latest = success.useValue();
  const failed = failures.useValue();
  useEffect(() => {
    const timer = setTimeout(() => success.set(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [latest]);
  useEffect(() => () => failures.set([]), []);

  return (
    <section className="notices" aria-label="Notices">
      {failed.map(({ text, to }) => (
        <div key={text} className="notice failure" role="alert">
          <CircleAlert />
          <span>
            {text}{' '}
            {to && (
              <Link to={to} onClick={() => failures.set(allBut(text))}>
                Look at it
              </Link>
            )}
          </span>
          <button aria-label="Dismiss" onClick={() => failures.set(allBut(text))}>
            <X />
          </button>
        </div>
      ))}
      <div role="status">
        {latest && (
          <div className="notice">
            <CircleCheck />
            <span>{latest.text}</span>
          </div>
        )}
      </div>
    </section>
  );
}
