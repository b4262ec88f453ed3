import type { GoneListing, ItemReport, ListingReport, ReadingReport } from '@zamer/domain';
import { reasonText } from '@zamer/messages';
import type { ComponentChildren } from 'preact';
import { changeText, clip, numberText, timeText, webAddress } from '../figures.ts';
import type { Language } from '../options.ts';
import { listingRemarks, present, readingRemarks } from '../remarks.ts';
import type { Selection } from '../selection.ts';
import { cardText, type Header, headerText, say } from '../words.ts';

/** Far above what the site allows in a title or a name, and it bounds the page. */
export const MAX_TEXT = 300;

export function Link({ url, children }: { url: string | null; children: ComponentChildren }) {
  const href = webAddress(url);
  return href ? <a href={href}>{children}</a> : <>{children}</>;
}

export function ListingTable({ last, lang, children }: { last: Header; lang: Language; children: ComponentChildren }) {
  return (
    <table>
      <thead>
        <tr>
          <th>{headerText('listing', lang)}</th>
          <th class="figure">{headerText('price', lang)}</th>
          <th class="figure">{headerText('viewsPerDay', lang)}</th>
          <th class="figure">{headerText('viewsTotal', lang)}</th>
          <th>{headerText(last, lang)}</th>
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

export const observedText = (time: string | null, lang: Language): string | null =>
  time && say('html.observed', lang, { time: timeText(time, lang) });

/** A line of small print, or nothing when there is no fact for it. */
export function Facts({ facts }: { facts: Parameters<typeof present>[0] }) {
  const line = present(facts).map((fact) => clip(fact, MAX_TEXT));
  return line.length > 0 ? <small>{line.join(' · ')}</small> : null;
}

export function ListingRow({ listing, selection }: { listing: ListingReport; selection: Selection }) {
  const { lang, run } = selection;
  const { pieces, availability } = listing;
  return (
    <tr>
      <td>
        <Link url={listing.url}>{clip(listing.title, MAX_TEXT)}</Link>
        {listing.own && <b> · {say('mark.own', lang)}</b>}
        <Facts
          facts={[listing.sellerName, listing.location, availability && say(`availability.${availability}`, lang)]}
        />
        <Facts facts={[observedText(listing.observedAt, lang)]} />
      </td>
      <Figures reading={listing} lang={lang}>
        {pieces > 1 && (
          <small>{say('html.pieces', lang, { n: pieces, price: numberText(listing.unitPrice, lang) })}</small>
        )}
      </Figures>
      <td>
        <Verdict listing={listing} lang={lang} />
        <Facts facts={[listing.keep ? listing.grounds : listing.evidence]} />
        <Remarks remarks={listingRemarks(listing, lang, run.status)} />
        <Facts
          facts={[listing.cardStatus === 'error' && say('html.card', lang, { status: cardText(listing, lang) })]}
        />
      </td>
    </tr>
  );
}

function Verdict({ listing: { keep, confirmed, reason }, lang }: { listing: ListingReport; lang: Language }) {
  if (keep === null) return null;
  if (!keep) return <span class="caution">✕ {reason ? reasonText(reason, lang) : say('verdict.rejected', lang)}</span>;
  if (!confirmed) return <span>? {say('verdict.kept', lang)}</span>;
  return <span class="confirmed">✓ {say('verdict.confirmed', lang)}</span>;
}

export function ItemRow({ item, selection: { lang, run } }: { item: ItemReport; selection: Selection }) {
  return (
    <tr>
      <td>
        <Link url={item.url}>{clip(item.title ?? item.itemId, MAX_TEXT)}</Link>
        {item.title !== null && <small>{item.itemId}</small>}
      </td>
      <Figures reading={item} lang={lang} />
      <td>
        {clip(cardText(item, lang, run.status), MAX_TEXT)}
        <Facts facts={[observedText(item.readAt, lang)]} />
        <Remarks remarks={readingRemarks(item, lang)} />
      </td>
    </tr>
  );
}

export function GoneRow({
  listing,
  missedAt,
  lang,
}: {
  listing: GoneListing;
  missedAt: string | null;
  lang: Language;
}) {
  return (
    <tr>
      <td>
        <Link url={listing.url}>{clip(listing.title, MAX_TEXT)}</Link>
        <Facts facts={[observedText(missedAt, lang)]} />
      </td>
      <td class="figure" data-label={headerText('price', lang)}>
        {numberText(listing.price, lang)}
      </td>
      <td colSpan={2} />
      <td class="quiet">{say('mark.gone', lang)}</td>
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
      <td class="figure" data-label={headerText('price', lang)}>
        {numberText(price, lang)}
        {children}
        {priceChange ? <small>{changeText(priceChange, lang)}</small> : null}
      </td>
      <td class="figure" data-label={headerText('viewsPerDay', lang)}>
        {numberText(viewsPerDay, lang)}
      </td>
      <td class="figure" data-label={headerText('viewsTotal', lang)}>
        {numberText(viewsTotal, lang)}
        {viewsGained !== null && <small>{changeText(viewsGained, lang)}</small>}
      </td>
    </>
  );
}
