import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

test('the console’s types are those of today’s OpenAPI document', () => {
  const { status, stderr } = spawnSync(process.execPath, ['web/scripts/api-types.js', '--check'], { encoding: 'utf8' });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test('the document names the schema of everything nested', () => {
  const types = readFileSync('web/src/api/schema.generated.ts', 'utf8');
  expect(types).toContain('candidates: components["schemas"]["ReviewCandidate"][]');
  expect(types.match(/.*(components\["schemas"\](?!\["\w)|items: Record<string, never>).*/g)).toBeNull();
});
