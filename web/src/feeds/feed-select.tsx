import { queries } from '../api/client.ts';
import { Select } from '../ui/fields.tsx';

export function FeedSelect({ value = '', onChange }: { value: string | undefined; onChange: (feed: string) => void }) {
  const names = queries.useQuery('get', '/v1/feeds').data?.items.map(({ name }) => name) ?? [];
  return <Select label="Feed" value={value} options={[['', 'All feeds'], ...names]} onChange={onChange} />;
}
