import type { Terms } from '../batches/terms.ts';
import { unreadable } from '../reading/problems.ts';
import { decimalText, parseDecimal } from '../reading/values/decimal.ts';

/** Fails a batch that does not hold what its sender said it would. */
export function checkControlTotals(terms: Terms, fileRows: number, totals: Record<string, string | null>): void {
  const differences: string[] = [];
  if (terms.rows !== undefined && terms.rows !== fileRows) {
    differences.push(`it has ${fileRows} rows, not ${terms.rows}`);
  }
  for (const [name, expected] of Object.entries(terms.totals ?? {})) {
    const found = (Object.hasOwn(totals, name) && totals[name]) || '0';
    if (found !== decimalText(parseDecimal(expected)!)) differences.push(`"${name}" sums to ${found}, not ${expected}`);
  }
  if (differences.length === 0) return;
  throw unreadable('control-totals', `The file differs from its control totals: ${differences.join('; ')}.`);
}
