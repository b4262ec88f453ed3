import { ballast, type Ballast } from './ballast.ts';
import { assetTags } from './assets.ts';
import { escapeHtml } from './text.ts';

/** Each names the catalog markup of that date, and the card markup that went with it. */
export const LAYOUTS = ['2025-03', '2026-01', '2026-07', 'dom'] as const;
export type Layout = (typeof LAYOUTS)[number];
export type Weight = 'light' | 'heavy';

export interface Look {
  layout: Layout;
  weight: Weight;
}

export type Body = readonly (string | Ballast)[];

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: Body;
}

export const SITE_TITLE = 'Авито — Объявления на сайте Авито';

export function html(body: Body, status = 200, headers: Record<string, string> = {}): Reply {
  return {
    status,
    headers: { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store', ...headers },
    body,
  };
}

export function textOf(body: Body): string {
  return body.map((chunk) => (typeof chunk === 'string' ? chunk : chunk.text)).join('');
}

export function head(title: string, more = ''): string {
  return `<!DOCTYPE html><html lang="ru"><head><meta charset="utf-8"><title>${escapeHtml(title)}</title><link rel="icon" href="data:,">${more}</head>`;
}

/** The site's frame. Like the real one it says "captcha" and "Журнал" on every page, to mislead a search for words. */
export function framed(title: string, content: Body, weight: Weight = 'light'): Body {
  const heavy = weight === 'heavy';
  return [
    head(title, heavy ? assetTags() : ''),
    '<body><script>window.__toggles__={"recaptcha_enabled":false}</script>',
    '<header><a href="/" data-marker="search-form/logo">Песочница: все объявления вымышлены</a></header>',
    ...(heavy ? [ballast('menu')] : []),
    '<div id="app">',
    ...content,
    '</div><footer><a href="/journal">Журнал</a></footer></body></html>',
  ];
}
