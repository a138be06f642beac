import { keepPreviousData } from '@tanstack/react-query';
import { type KeyboardEvent, useId, useState } from 'react';
import { queries, type Schema } from '../api/client.ts';
import { Input } from '../ui/fields.tsx';
import { useSettled } from '../ui/hooks.ts';
import { Loaded } from '../ui/states.tsx';
import { nameOf } from './names.tsx';

export const LONGEST_SEARCH = 300;
const SHOWN = 8;
const SEARCHED_FOR_SERIES = 200;

type Found = Schema['FoundProduct'];

/** A series that the master does not list is found through its episodes. */
function seriesIn(products: Found[]): Found[] {
  const ofNoPart = { season: null, episodeNumber: null, episodeTitle: null, year: null, kind: 'series' };
  return [...Map.groupBy(products, ({ seriesId }) => seriesId)]
    .slice(0, SHOWN)
    .map(
      ([seriesId, parts]) =>
        parts.find(({ masterId }) => masterId === seriesId) ?? { ...parts[0]!, ...ofNoPart, masterId: seriesId },
    );
}

interface SearchProps {
  initial: string;
  /** Offers whole series in place of their parts. */
  bySeries?: boolean;
  /** A master id that is not to be offered. */
  except?: string;
  onPick: (product: Found) => void;
}

/** Type, move with the arrows, and pick with Enter. */
export function MasterSearch({ initial, bySeries, except, onPick }: SearchProps) {
  const [text, setText] = useState(initial.slice(0, LONGEST_SEARCH));
  const [active, setActive] = useState(0);
  const listId = useId();
  const q = useSettled(text.trim(), 120);
  const search = queries.useQuery(
    'get',
    '/v1/master/search',
    { params: { query: { q, limit: bySeries ? SEARCHED_FOR_SERIES : SHOWN } } },
    { enabled: q !== '', placeholderData: keepPreviousData },
  );
  const hits = (q && search.data?.items) || [];
  const found = (bySeries ? seriesIn(hits) : hits).filter(({ masterId }) => masterId !== except);
  const isForText = q === text.trim() && !search.isPlaceholderData;

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'ArrowDown') setActive(Math.max(0, Math.min(active + 1, found.length - 1)));
    else if (event.key === 'ArrowUp') setActive(Math.max(active - 1, 0));
    else if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    else if (isForText && found[active]) onPick(found[active]);
    event.preventDefault();
  }

  return (
    <>
      <Input
        label="Title, episode or id"
        role="combobox"
        aria-expanded={found.length > 0}
        aria-controls={listId}
        aria-activedescendant={found[active] && `${listId}-${active}`}
        maxLength={LONGEST_SEARCH}
        value={text}
        onFocus={({ target }) => target.select()}
        onKeyDown={onKeyDown}
        onChange={(typed) => {
          setText(typed);
          setActive(0);
        }}
      />
      {q && (
        <Loaded query={search}>
          {() =>
            found.length === 0 ? (
              <p className="muted">The master has nothing like that.</p>
            ) : (
              <ul id={listId} className="results" role="listbox" aria-label="Products" aria-busy={!isForText}>
                {found.map((product, position) => (
                  <li
                    key={product.key}
                    id={`${listId}-${position}`}
                    role="option"
                    aria-selected={position === active}
                    onClick={() => onPick(product)}
                  >
                    <span className="grow">{nameOf(product)}</span>
                    <span className="muted">{[product.kind, product.masterId].filter(Boolean).join(' · ')}</span>
                  </li>
                ))}
              </ul>
            )
          }
        </Loaded>
      )}
    </>
  );
}
