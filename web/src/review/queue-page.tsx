import { CheckCheck } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { Card, Page } from '../ui/layout.tsx';
import { Empty, Loaded, Loading } from '../ui/states.tsx';
import { Command, Desk } from './desk.tsx';
import { QueueFilters, type QueueQuery, useQueueQuery } from './queue-filters.tsx';
import { QueueList } from './queue-list.tsx';
import { ReviewTabs } from './review-tabs.tsx';
import { Shortcuts } from './shortcuts.tsx';
import type { Choice, Row } from './use-decisions.ts';
import { useKeys } from './use-keys.ts';
import { useQueue } from './use-queue.ts';

export default function QueuePage() {
  const query = useQueueQuery();
  return (
    <Page title="Review" tabs={<ReviewTabs />}>
      <div className="review">
        <QueueFilters />
        <Queue key={JSON.stringify(query)} query={query} />
      </div>
    </Page>
  );
}

function Queue({ query }: { query: QueueQuery }) {
  const { list, rows, current, position, moveTo, decide, undo, followAlias } = useQueue(query);
  // Selected rows are kept as they were seen, like the current one.
  const [selection, setSelection] = useState(new Map<string, Row>());
  const [showsKeys, setShowsKeys] = useState(false);
  const select = (chosen: Row[]) => setSelection(new Map(chosen.map((row) => [row.key, row])));
  const selected = rows.flatMap(({ key }) => selection.get(key) ?? []);

  function toggle(key: string | undefined) {
    select(
      selected.some((row) => row.key === key)
        ? selected.filter((row) => row.key !== key)
        : [...selected, ...rows.filter((row) => row.key === key)],
    );
  }
  function onDecide(choices: Choice[]) {
    select([]);
    void decide(choices);
  }

  useKeys(['j', 'down'], () => moveTo(position + 1), { repeats: true });
  useKeys(['k', 'up'], () => moveTo(position - 1), { repeats: true });
  useKeys('x', () => toggle(current?.key));
  useKeys('shift+x', () => select(rows));
  useKeys('g', () => select(rows.filter(({ group }) => group === current?.group)));
  useKeys('escape', () => select([]));
  useKeys(['u', 'mod+z'], () => void undo());
  useKeys(['?', 'shift+?'], () => setShowsKeys(true));

  const isFiltered = Object.values(query).some((value) => value !== undefined);
  return (
    <>
      <div className="row end tools">
        <Command shortcut="U" label="Undo" onClick={() => void undo()} />
        <Command shortcut="?" label="Keys" onClick={() => setShowsKeys(true)} />
      </div>
      <Loaded query={list}>
        {() =>
          current ? (
            <div className="bench">
              <QueueList
                rows={rows.map((row) => selection.get(row.key) ?? row)}
                position={position}
                selectedKeys={new Set(selection.keys())}
                onMove={moveTo}
                onToggle={toggle}
              />
              <Desk
                row={current}
                selected={selected}
                onDecide={onDecide}
                onAlias={(alias) => void followAlias(alias)}
              />
            </div>
          ) : list.hasNextPage ? (
            <Loading />
          ) : (
            <Card>
              <Empty icon={CheckCheck} title={isFiltered ? 'No waiting row fits these filters' : 'The queue is clear'}>
                {isFiltered ? (
                  <Link to="/review">Show the whole queue</Link>
                ) : (
                  <Link to="/explore">See the totals</Link>
                )}
              </Empty>
            </Card>
          )
        }
      </Loaded>
      {showsKeys && <Shortcuts onClose={() => setShowsKeys(false)} />}
    </>
  );
}
