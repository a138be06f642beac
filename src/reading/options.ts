export const FILE_TYPES = ['csv', 'jsonl', 'json', 'xlsx', 'parquet'] as const;
export const DECIMAL_MARKS = ['.', ','] as const;
export const DATE_ORDERS = ['DMY', 'MDY', 'YMD'] as const;
export const ALL_SHEETS = '*';

export type FileType = (typeof FILE_TYPES)[number];
export type DecimalMark = (typeof DECIMAL_MARKS)[number];
export type DateOrder = (typeof DATE_ORDERS)[number];

/** What a file cannot say about itself. */
export interface ReadingOptions {
  /** By default the file's first bytes tell. `csv` stands for text with any separator. */
  type?: FileType;
  encoding?: string;
  separator?: string;
  /** The character around fields that hold a separator, or `none`. */
  quote?: string;
  /** The line or sheet row that holds the column names. */
  headerRow?: number;
  /** The names of the columns, for a file with no header. */
  columns?: string[];
  /** Rows under the header that are not data, such as a row of units. */
  skipRows?: number;
  /** Rows at the end that are not data, such as totals. */
  footerRows?: number;
  /** The sheets of a workbook to read. `*` stands for all that hold the columns. */
  sheets?: string[];
  /** The dotted path to the array of rows in a JSON document. */
  rows?: string;
  decimal?: DecimalMark;
  dateOrder?: DateOrder;
  /** Further spellings of a missing number or date. */
  nulls?: string[];
}
