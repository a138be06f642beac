import type { Schema } from '../api/client.ts';
import { countOf, formatDays, formatMoment, formatNumber, labelOf, memberOf } from '../format.ts';
import { nameOf, rawNameOf } from '../products/names.tsx';
import { Loc } from '../ui/badges.tsx';
import { Card, Figure } from '../ui/layout.tsx';
import { Callout } from '../ui/states.tsx';
import { type Column, Table } from '../ui/table.tsx';

type Row = Schema['ParsedRowDto'];
const SHOWN = 8;
const SHOWN_WARNINGS = 2;

const formatTime = ({ first, last }: Row) => (first.includes('T') ? formatMoment(first) : formatDays(first, last));

function columnsOf(rows: Row[], part: 'product' | 'attributes' | 'measures'): Column<Row>[] {
  return [...new Set(rows.flatMap((row) => Object.keys(row[part])))].map((name) => ({
    head: part === 'product' ? labelOf(name) : name,
    kind: part === 'measures' ? 'number' : undefined,
    cell(row) {
      const value = memberOf(row[part], name);
      return part === 'measures' ? formatNumber(value ? Number(value) : null) : <span className="raw">{value}</span>;
    },
  }));
}

function Warnings({ warnings }: { warnings: string[] }) {
  const rest = warnings.slice(SHOWN_WARNINGS);
  return (
    warnings.length > 0 && (
      <Callout tone="warning">
        {warnings.slice(0, SHOWN_WARNINGS).join('\n')}
        {rest.length > 0 && (
          <details>
            <summary>{countOf(rest.length, 'more warning')}</summary>
            {rest.join('\n')}
          </details>
        )}
      </Callout>
    )
  );
}

/** The dry run in a line, for where the rest is out of sight. */
export function verdictOf(
  { loadable, errors, rows, distinctProducts, warnings }: Schema['DryRunDto'],
  isSample: boolean,
): string {
  if (!loadable) return `It cannot be loaded like this. ${errors[0]?.message ?? ''}`;
  const read = `Read ${countOf(rows, 'row')} of ${countOf(distinctProducts, 'product')}${isSample ? ' from the start of the file' : ''}`;
  return warnings.length > 0 ? `${read}, with ${countOf(warnings.length, 'warning')}.` : `${read}.`;
}

/** What a load would make of the file. */
export function DryRun({ run, isSample }: { run: Schema['DryRunDto']; isSample: boolean }) {
  const { rows, badRows, filteredRows, totals, first, last, errors, warnings, preview, products, distinctProducts } =
    run;
  return (
    <>
      {errors.length > 0 && (
        <Callout tone={run.loadable ? 'warning' : 'bad'}>
          {errors
            .slice(0, SHOWN)
            .map(({ message }) => message)
            .join('\n')}
        </Callout>
      )}
      <Warnings warnings={warnings} />
      {rows > 0 && (
        <>
          <div className="figures compact">
            <Figure label={isSample || !run.complete ? 'Rows in the first part' : 'Rows'} value={formatNumber(rows)}>
              {formatNumber(badRows)} bad, {formatNumber(filteredRows)} filtered out
            </Figure>
            <Figure label="Products" value={formatNumber(distinctProducts)}>
              {formatDays(first, last)}
            </Figure>
            {Object.entries(totals).map(([measure, total]) => (
              <Figure key={measure} label={measure} value={formatNumber(Number(total))} />
            ))}
          </div>
          <Card title="Rows as they will be loaded">
            <Table
              label="Preview"
              rows={preview.slice(0, SHOWN)}
              columns={[
                { head: 'Line', kind: 'number', cell: ({ line }) => line },
                { head: 'Time', kind: 'nowrap', cell: formatTime },
                ...columnsOf(preview, 'product'),
                ...columnsOf(preview, 'attributes'),
                ...columnsOf(preview, 'measures'),
              ]}
            />
          </Card>
        </>
      )}
      {products.length > 0 && (
        <Card title="Likely matches" aside="The products with the most rows">
          <Table
            label="Likely matches"
            rows={products.slice(0, SHOWN)}
            columns={[
              { head: 'As received', cell: ({ fields }) => <span className="raw">{rawNameOf(fields)}</span> },
              { head: 'In', kind: 'number', cell: (product) => countOf(product.rows, 'row') },
              {
                head: 'Best candidate',
                cell: ({ match }) => (match ? nameOf(match) : <span className="muted">None</span>),
              },
              { head: 'LOC', kind: 'number', cell: ({ match }) => match && <Loc of={match.loc} /> },
            ]}
          />
        </Card>
      )}
    </>
  );
}
