import { readdirSync } from 'node:fs';
import { EXAMPLE_VIEWS } from './support/example.ts';
import { runCli, scratchFolder } from './support/processes.ts';

test('the demo shows three names for one episode, and touches none of the user’s data', async () => {
  const [dataDir, tmp] = [scratchFolder(), scratchFolder()];
  const env = {
    GOLDKEY_DATA_DIR: dataDir,
    DATABASE_URL: 'postgres://127.0.0.1:1/none',
    TMPDIR: tmp,
    NODE_DISABLE_COMPILE_CACHE: '1',
  };
  const { code, stdout, stderr } = await runCli(['demo', '--exit'], env);
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout.match(/^(PC&S|STREAMING|TMS) .* FFN-321 /gm)).toHaveLength(3);
  expect(stdout).toMatch(new RegExp(`^total +${EXAMPLE_VIEWS.toLocaleString('en')}$`, 'm'));
  expect([...readdirSync(dataDir), ...readdirSync(tmp)]).toEqual([]);
});
