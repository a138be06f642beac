import { useMay } from '../api/caller.ts';
import { Tabs } from '../ui/layout.tsx';

export function ProductsTabs() {
  const may = useMay();
  return (
    <Tabs
      tabs={[
        ['Master', '/products'],
        may('get /v1/products') && ['Source rows', '/products/rows'],
        may('get /v1/master/imports') && ['Imports', '/products/imports'],
      ]}
    />
  );
}
