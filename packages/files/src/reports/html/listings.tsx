import type { GoneListing, ItemReport, ListingReport, ReadingReport } from '@zamer/domain';
import { reasonText } from '@zamer/messages';
import type { ComponentChildren } from 'preact';
import { HEADERS } from '../columns.ts';
import { changeText, clip, moscowTimeText, numberText, webAddress } from '../figures.ts';
import type { Language } from '../options.ts';
import { cardText, listingRemarks, readingRemarks, words, type Words } from '../words.ts';

/** Far above what the site allows in a title or a name, and it bounds the page. */
export const MAX_TEXT = 300;

export function Link({ url, children }: { url: string | null; children: ComponentChildren }) {
  const href = webAddress(url);
  return href ? <a href={href}>{children}</a> : <>{children}</>;
}

export function ListingTable({ last, lang, children }: { last: Words; lang: Language; children: ComponentChildren }) {
  return (
    <table>
      <thead>
        <tr>
          <th>{words('Listing', 'Объявление')[lang]}</th>
          <th class="figure">{HEADERS.price[lang]}</th>
          <th class="figure">{HEADERS.viewsPerDay[lang]}</th>
          <th class="figure">{HEADERS.viewsTotal[lang]}</th>
          <th>{last[lang]}</th>
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

export function ListingRow({ listing, lang }: { listing: ListingReport; lang: Language }) {
  const { keep, reason, evidence, pieces, unitPrice } = listing;
  const piece = numberText(unitPrice, lang);
  return (
    <tr>
      <td>
        <Link url={listing.url}>{clip(listing.title, MAX_TEXT)}</Link>
        <small>{clip([listing.sellerName, listing.location].filter(Boolean).join(' · '), MAX_TEXT)}</small>
      </td>
      <Figures reading={listing} lang={lang}>
        {pieces > 1 && <small>{words(`${pieces} pcs at ${piece}`, `${pieces} шт. по ${piece}`)[lang]}</small>}
      </Figures>
      <td>
        {keep && <span class="kept">✓ {words('Kept', 'Принято')[lang]}</span>}
        {keep === false && (
          <span class="caution">✕ {reason ? reasonText(reason, lang) : words('Rejected', 'Отсеяно')[lang]}</span>
        )}
        {evidence && <small>{clip(evidence, MAX_TEXT)}</small>}
        <Remarks remarks={listingRemarks(listing, lang)} />
        {listing.cardStatus === 'error' && (
          <small>{clip(`${HEADERS.card[lang]} — ${cardText(listing, lang)}`, MAX_TEXT)}</small>
        )}
      </td>
    </tr>
  );
}

export function ItemRow({ item, lang }: { item: ItemReport; lang: Language }) {
  return (
    <tr>
      <td>
        <Link url={item.url}>{clip(item.title ?? item.itemId, MAX_TEXT)}</Link>
        {item.title !== null && <small>{item.itemId}</small>}
      </td>
      <Figures reading={item} lang={lang} />
      <td>
        {clip(cardText(item, lang), MAX_TEXT)}
        {item.readAt && <small>{`${moscowTimeText(item.readAt)} ${words('Moscow', 'МСК')[lang]}`}</small>}
        <Remarks remarks={readingRemarks(item, lang)} />
      </td>
    </tr>
  );
}

export function GoneRow({ listing, lang }: { listing: GoneListing; lang: Language }) {
  return (
    <tr>
      <td>
        <Link url={listing.url}>{clip(listing.title, MAX_TEXT)}</Link>
      </td>
      <td class="figure" data-label={HEADERS.price[lang]}>
        {numberText(listing.price, lang)}
      </td>
      <td colSpan={2} />
      <td class="quiet">{words('Gone since the last run', 'Ушло с прошлого замера')[lang]}</td>
    </tr>
  );
}

export function Remarks({ remarks }: { remarks: string[] }) {
  return remarks.length > 0 ? <small class="caution">{clip(remarks.join('. '), 2 * MAX_TEXT)}</small> : null;
}

interface FiguresProps {
  reading: ReadingReport & { price: number | null };
  lang: Language;
  /** Goes under the price. */
  children?: ComponentChildren;
}

function Figures({ reading, lang, children }: FiguresProps) {
  const { price, priceChange, viewsPerDay, viewsTotal, viewsGained } = reading;
  return (
    <>
      <td class="figure" data-label={HEADERS.price[lang]}>
        {numberText(price, lang)}
        {children}
        {priceChange ? <small>{changeText(priceChange, lang)}</small> : null}
      </td>
      <td class="figure" data-label={HEADERS.viewsPerDay[lang]}>
        {numberText(viewsPerDay, lang)}
      </td>
      <td class="figure" data-label={HEADERS.viewsTotal[lang]}>
        {numberText(viewsTotal, lang)}
        {viewsGained !== null && <small>{changeText(viewsGained, lang)}</small>}
      </td>
    </>
  );
}
