import { useState } from 'react';
import { Link } from 'react-router';
import type { Schema } from '../api/client.ts';
import { figureIn, formatNumber } from '../format.ts';
import { goldAddress } from '../products/names.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { FactsDialog } from './facts-dialog.tsx';
import { type Dimension, type Item, labelIn, labelOfDimension, type Question } from './question.ts';

const NAMED_BY_TITLE = new Set(['gold', 'series', 'product']);

export function TotalsTable({
  question,
  answer,
  items,
}: {
  question: Question;
  answer: Schema['Answer'];
  items: Item[];
}) {
  const { dimensions, scope, choices, change, drillInto } = question;
  const [opened, setOpened] = useState<Item>();

  function sortingBy(field: string, first: string): Column<Item>['sorting'] {
    const order = choices.sort === field ? 'ascending' : choices.sort === `-${field}` ? 'descending' : undefined;
    return { order, toggle: () => change({ sort: order ? (order === 'ascending' ? `-${field}` : field) : first }) };
  }
  const dimensionColumns = dimensions.map((dimension): Column<Item> => {
    const field = NAMED_BY_TITLE.has(dimension.name) ? 'title' : dimension.fields[0]!;
    return {
      head: labelOfDimension(dimension.name),
      sorting: sortingBy(field, field),
      cell: (item) => <Label item={item} dimension={dimension} />,
    };
  });
  const measureColumns = scope.measures.map((measure): Column<Item> => ({
    head: measure,
    kind: 'number',
    sorting: sortingBy(measure, `-${measure}`),
    cell: (item) => formatNumber(figureIn(item, measure)),
  }));
  const footLine = (label: string, figures: unknown) => [
    ...dimensions.map((_, position) => (position === 0 ? label : '')),
    ...scope.measures.map((measure) => formatNumber(figureIn(figures, measure))),
  ];
  const actions = (item: Item) => (
    <>
      <button className="button" onClick={() => drillInto(item)}>
        Drill down
      </button>
      <button className="button" onClick={() => setOpened(item)}>
        Facts
      </button>
    </>
  );

  return (
    <>
      <Table
        label="Totals"
        rows={items}
        columns={[...dimensionColumns, ...measureColumns, { head: 'Actions', kind: 'actions', cell: actions }]}
        foot={[
          footLine(answer.creditedBy ? 'Unresolved' : 'Unresolved among these', answer.unresolved),
          footLine('Total', answer.total),
        ]}
      />
      {opened && <FactsDialog question={question} item={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

function Label({ item, dimension }: { item: Item; dimension: Dimension }) {
  const masterId = dimension.name === 'series' ? item.seriesId : dimension.name === 'gold' && item.masterId;
  const label = labelIn(item, dimension);
  return typeof masterId === 'string' ? <Link to={goldAddress(masterId)}>{label}</Link> : label;
}
