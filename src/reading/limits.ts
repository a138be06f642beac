const MIB = 2 ** 20;

/** Explained in docs/files.md. */
export const LIMITS = {
  /** A compressed file may always unpack to this size, and beyond it to `unpackRatio` times its own size. */
  unpackedBytes: 256 * MIB,
  unpackRatio: 200,
  /** A workbook is held in memory, and so is one row group of a Parquet file. */
  workbookBytes: 256 * MIB,
  rowGroupBytes: 1024 * MIB,
  sheets: 200,
  sheetCells: 50_000_000,
  columns: 2000,
  nesting: 64,
  rowLength: 4_000_000,
  /** What a JSON document holds around its rows. */
  envelopeLength: 50_000_000,
  fieldLength: 100_000,
  /** For text that rows are grouped or looked up by. */
  keyFieldLength: 2000,
  /** On each side of a number's decimal mark. */
  digits: 40,
  headerSearchRows: 100,
} as const;
