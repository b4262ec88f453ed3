import type { Listing } from '../market/nature.ts';
import { ballast, encodedState } from './ballast.ts';
import { framed, SITE_TITLE, type Body, type Look } from './document.ts';
import { snippetMarkup, snippetState } from './snippet.ts';
import { counted, escapeHtml, grouped, NBSP, scriptJson } from './text.ts';

export interface Results {
  query: string;
  corrected: boolean;
  count: number;
  items: Listing[];
  carousel: Listing[];
  extra: { kind: 'otherCities' | 'substitutes'; items: Listing[] } | null;
  pager: { current: number; last: string; next: string | undefined };
}

export const STATE_TAG = '<script type="mime/invalid" data-mfe-state="true">';
const CAROUSEL_PLACE = 2;
const IN_OTHER_CITIES = 1240;

export function catalogPage(results: Results, look: Look): Body {
  const content = [
    ...(look.weight === 'heavy' ? [ballast('filters')] : []),
    markup(results, look),
    ...stateScripts(results, look),
  ];
  if (look.layout !== '2026-01') return framed(SITE_TITLE, content, look.weight);
  // A streamed response closes its document first, and sends the results after it.
  return [
    ...framed(SITE_TITLE, ['<template id="B:1"></template>'], look.weight),
    '<div hidden id="S:1">',
    ...content,
    '</div><script>{const s=document.getElementById("S:1");document.getElementById("B:1").replaceWith(...s.childNodes);s.remove()}</script>',
  ];
}

function extraHeading({ kind }: NonNullable<Results['extra']>): string {
  if (kind === 'substitutes') return `Похожие объявления рядом и${NBSP}в${NBSP}других городах`;
  return `${counted(IN_OTHER_CITIES, 'объявление', 'объявления', 'объявлений')} есть в${NBSP}других городах`;
}

function markup({ query, corrected, count, items, carousel, extra, pager }: Results, look: Look): string {
  const snippets = (listings: Listing[]): string[] => listings.map((listing) => snippetMarkup(listing, look));
  const serp = snippets(items);
  if (carousel.length > 0) {
    const widget = `<div data-marker="itemsCarousel"><h2>Подобрали для вас</h2>${snippets(carousel).join('')}</div>`;
    serp.splice(CAROUSEL_PLACE, 0, widget);
  }
  return [
    `<input data-marker="search-form/suggest/input" value="${escapeHtml(query)}">`,
    `<div><h1 data-marker="page-title/text">Объявления по запросу «${escapeHtml(query)}»</h1>`,
    `<span data-marker="page-title/count">${grouped(count)}</span></div><div>`,
    corrected ? `<div><div>Запрос исправлен на «${escapeHtml(query)}».</div></div>` : '',
    items.length > 0 ? `<div data-marker="catalog-serp">${serp.join('')}</div>` : '',
    count === 0 ? '<h2>Ничего не найдено в выбранной области поиска</h2>' : '',
    extra
      ? `<div><div class="items-extraTitle-w4Rt9"><h2>${extraHeading(extra)}</h2></div>${snippets(extra.items).join('')}</div>`
      : '',
    '</div>',
    pager.next
      ? `<nav><a data-marker="pagination-button/nextPage" href="${escapeHtml(pager.next)}">Следующая страница</a></nav>`
      : '',
  ].join('');
}

function stateScripts({ query, count, items, carousel, extra, pager }: Results, look: Look): Body {
  const { layout, weight } = look;
  if (layout === 'dom') {
    return weight === 'heavy' ? ['<script type="application/json">', ballast('catalogState'), '</script>'] : [];
  }
  const states = (listings: Listing[]): object[] => listings.map((listing) => snippetState(listing, look));
  const entries = states(items);
  if (carousel.length > 0) {
    entries.splice(CAROUSEL_PLACE, 0, { type: 'itemsCarouselWidget', items: states(carousel) }, { type: 'banner' });
  }
  const extraCount = extra?.kind === 'otherCities' ? IN_OTHER_CITIES : (extra?.items.length ?? 0);
  const extraBlockItems = extra ? [{ type: 'placeholder', title: extraHeading(extra) }, ...states(extra.items)] : [];
  const data = {
    count,
    mainCount: count,
    extraCount,
    totalCount: count + extraCount,
    catalog: { items: entries, extraBlockItems, pager },
    searchCore: { query },
  };
  const state = { '2025-03': { data }, '2026-01': { state: { data } }, '2026-07': { loaderData: { data } } }[layout];
  const encoding = layout === '2026-07' ? 'plain' : 'entities';
  return [
    // The first state script is another widget's.
    STATE_TAG,
    ...encodedState('{"data":{"menu":[]}}', encoding),
    `</script>${STATE_TAG}`,
    ...encodedState(scriptJson(state), encoding, weight === 'heavy' ? 'catalogState' : undefined),
    '</script>',
  ];
}
