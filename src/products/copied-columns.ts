/** What a source row takes from the gold row that it points to. */
export const COPIED_COLUMNS = [
  'master_id',
  'kind',
  'title',
  'season',
  'episode',
  'episode_title',
  'year',
  'air_date',
  'attributes',
] as const;
