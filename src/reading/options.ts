/** What a file cannot say about itself. */
export interface ReadingOptions {
  encoding?: string;
}
