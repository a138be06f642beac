import { Tabs } from '../ui/layout.tsx';

export function ReviewTabs() {
  return (
    <Tabs
      tabs={[
        ['Queue', '/review'],
        ['By title', '/review/titles'],
        ['Decisions', '/review/decisions'],
        ['Aliases', '/review/aliases'],
      ]}
    />
  );
}
