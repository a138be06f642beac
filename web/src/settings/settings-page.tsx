import { queries } from '../api/client.ts';
import { Page } from '../ui/layout.tsx';
import { Loaded } from '../ui/states.tsx';
import { Keys } from './keys.tsx';
import { Threshold } from './threshold.tsx';

export default function SettingsPage() {
  return (
    <Page title="Settings">
      <Loaded query={queries.useQuery('get', '/v1/settings')}>
        {({ acceptThreshold }) => <Threshold key={acceptThreshold} saved={acceptThreshold} />}
      </Loaded>
      <Keys />
    </Page>
  );
}
