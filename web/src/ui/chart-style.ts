/** What the console's charts share. Colours are CSS variables, so they follow the theme. */
export const AXIS = { tickLine: false, axisLine: false, tick: { fill: 'var(--muted)', fontSize: 12 } } as const;
export const GRID = { stroke: 'var(--line)', vertical: false } as const;
export const TOOLTIP = {
  cursor: { fill: 'var(--hover)', stroke: 'var(--line)' },
  contentStyle: { background: 'var(--surface)', border: '1px solid var(--line-strong)', borderRadius: 8 },
  itemStyle: { color: 'var(--text)' },
  isAnimationActive: false,
} as const;
export const LEGEND = {
  iconType: 'circle',
  iconSize: 8,
  labelStyle: { color: 'var(--muted)' },
  itemSorter: null,
} as const;
export const SERIES_COLOURS = [1, 2, 3, 4, 5, 6].map((number) => `var(--series-${number})`);
