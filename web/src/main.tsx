import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from './api/query-client.ts';
import { watchAddressForKey } from './api/key.ts';
import { App } from './shell/app.tsx';
import { startTheme } from './shell/theme.tsx';
import './styles/index.css';

startTheme();
watchAddressForKey();
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
