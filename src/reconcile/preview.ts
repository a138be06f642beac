import escapeHtml from 'escape-html';
import type { GoldProduct } from '../master/gold-product.dto.ts';
import { labelOf } from '../master/label.ts';
import { propertiesOf } from './entities.ts';

/** The page loads nothing and runs nothing, so any site may frame it. */
export const PREVIEW_POLICY = "default-src 'none'; style-src 'unsafe-inline'";

const STYLE = `
  body { margin: 10px; font: 13px/1.4 system-ui, sans-serif }
  h1 { margin: 0 0 6px; font-size: 15px }
  th { padding-right: 12px; text-align: left; vertical-align: top; font-weight: normal; color: #595959 }`;

export function previewPage(product: GoldProduct): string {
  const label = escapeHtml(labelOf(product) + (product.state === 'live' ? '' : `, ${product.state}`));
  const rows = [...propertiesOf(product)].map(
    ([name, values]) => `<tr><th>${escapeHtml(name)}</th><td>${escapeHtml(values.join(', '))}</td></tr>`,
  );
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>${label}</title><style>${STYLE}</style>
<h1>${label}</h1><table>${rows.join('')}</table></html>`;
}
