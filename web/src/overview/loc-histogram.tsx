import { useState } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import type { Schema } from '../api/client.ts';
import { formatNumber, formatShort } from '../format.ts';
import { AXIS, GRID, TOOLTIP } from '../ui/chart-style.ts';
import { Select } from '../ui/fields.tsx';
import { Card } from '../ui/layout.tsx';

export function LocHistogram({ histogram, total, acceptThreshold }: Schema['ReviewOverview']) {
  const [measure, setMeasure] = useState('');
  const measures = total.audience.flatMap((audience) => audience.measure ?? []);
  const bars = histogram.map(({ from, to, rows, audience }) => ({
    from,
    band: from === to ? `LOC ${from}` : `LOC ${from} to ${to}`,
    amount: measure ? (audience.find((part) => part.measure === measure)?.amount ?? 0) : rows,
    fill: from >= acceptThreshold ? 'var(--gold)' : 'var(--unresolved)',
  }));
  return (
    <Card
      title="Level of confidence"
      aside={
        <>
          Accepted from {acceptThreshold}
          <Select
            label="Count"
            hideLabel
            value={measure}
            options={[['', 'source rows'], ...measures]}
            onChange={setMeasure}
          />
        </>
      }
    >
      <BarChart responsive className="chart" data={bars} barCategoryGap={2} title="Source rows by LOC">
        <CartesianGrid {...GRID} />
        <XAxis {...AXIS} dataKey="from" interval={1} />
        <YAxis {...AXIS} width="auto" tickFormatter={formatShort} allowDecimals={false} />
        <Tooltip
          {...TOOLTIP}
          labelFormatter={(from) => bars.find((bar) => bar.from === from)?.band}
          formatter={(amount) => formatNumber(Number(amount))}
        />
        <Bar dataKey="amount" name={measure || 'source rows'} radius={[3, 3, 0, 0]} isAnimationActive={false} />
      </BarChart>
    </Card>
  );
}
