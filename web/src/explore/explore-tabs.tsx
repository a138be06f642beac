import { Tabs } from '../ui/layout.tsx';

export function ExploreTabs() {
  return (
    <Tabs
      tabs={[
        ['Totals', '/explore'],
        ['Saved reports', '/explore/reports'],
      ]}
    />
  );
}
