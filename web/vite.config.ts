import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let a proxy serve Goldkey under any path.
  base: './',
  logLevel: 'warn',
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    reportCompressedSize: false,
    // The libraries' "use client" is for servers that render React.
    rolldownOptions: { checks: { moduleLevelDirective: false, pluginTimings: false } },
    license: { fileName: 'licenses.md' },
  },
  server: { proxy: { '/v1': process.env.GOLDKEY_URL ?? 'http://127.0.0.1:3000' } },
});
