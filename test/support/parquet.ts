import { parquetMetadata, parquetReadObjects } from 'hyparquet';
import { decimalOf, decimalText } from '../../src/reading/values/decimal.ts';

/** The rows of a Parquet file. Decimals come as their shortest exact text, where hyparquet would give doubles. */
export async function readParquet(bytes: Uint8Array): Promise<any[]> {
  const file = new Uint8Array(bytes).buffer;
  const metadata = parquetMetadata(file);
  const decimals = metadata.schema.filter((element) => element.converted_type === 'DECIMAL');
  for (const element of decimals) element.converted_type = undefined;
  const rows = await parquetReadObjects({ file, metadata });
  for (const { name, scale } of decimals) {
    for (const row of rows.filter((candidate) => candidate[name] !== null)) {
      row[name] = decimalText(
        decimalOf(BigInt.asIntN(128, BigInt(`0x${Buffer.from(row[name]).toString('hex')}`)), scale!),
      );
    }
  }
  return rows;
}
