import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { api, queries } from '../api/client.ts';
import { countOf, formatAudience, formatNumber } from '../format.ts';
import { WriteButton } from '../ui/buttons.tsx';
import { Input } from '../ui/fields.tsx';
import { useSettled } from '../ui/hooks.ts';
import { Card } from '../ui/layout.tsx';
import { Loaded } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';

export function Threshold({ saved }: { saved: number }) {
  const [acceptThreshold, setThreshold] = useState(saved);
  const params = { query: { acceptThreshold: useSettled(acceptThreshold) } };
  const preview = queries.useQuery(
    'get',
    '/v1/reviews/threshold-preview',
    { params },
    { placeholderData: keepPreviousData },
  );
  const isChanged = acceptThreshold !== saved;
  return (
    <Card title="Accept threshold" aside="A match with at least this LOC counts without review">
      <div className="body filters">
        <Input
          label={`Threshold: ${acceptThreshold}`}
          type="range"
          className="grow"
          min={50}
          max={100}
          value={acceptThreshold}
          onChange={(text) => setThreshold(Number(text))}
        />
        {isChanged ? (
          <WriteButton
            label={`Accept from ${acceptThreshold}`}
            isPrimary
            warning="The totals and the review queue change for everyone. Reviewers’ decisions stay."
            done="The threshold is changed."
            write={() => api.PATCH('/v1/settings', { body: { acceptThreshold } })}
          />
        ) : (
          <button className="button" disabled>
            Accept from {saved}
          </button>
        )}
      </div>
      <Loaded query={preview}>
        {({ current, proposed, moved }) => (
          <Table
            label="The effect of the threshold"
            rows={isChanged ? [current, proposed] : [current]}
            columns={[
              {
                head: 'Threshold',
                cell: (effect) =>
                  `${effect.acceptThreshold}${effect === current ? ', as now' : `, which moves ${countOf(moved.rows, 'row')}`}`,
              },
              { head: 'Rows resolved', kind: 'number', cell: ({ resolved }) => formatNumber(resolved.rows) },
              { head: 'Audience resolved', kind: 'number', cell: ({ resolved }) => formatAudience(resolved.audience) },
              { head: 'Rows to review', kind: 'number', cell: ({ doubtful }) => formatNumber(doubtful.rows) },
              { head: 'Expected errors', kind: 'number', cell: ({ expectedErrors }) => formatNumber(expectedErrors) },
            ]}
          />
        )}
      </Loaded>
    </Card>
  );
}
