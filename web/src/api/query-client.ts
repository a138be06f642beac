import { QueryClient } from '@tanstack/react-query';

export const queryClient = new QueryClient({
  // A browser without the internet may still reach Goldkey, and a failure is shown with a button to try again.
  defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
});
