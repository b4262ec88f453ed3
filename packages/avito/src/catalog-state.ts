import type { PartFields } from '@zamer/domain';
import { isoTime, timeInText } from './dates.ts';
import { conditionIn, numberLine } from './part-fields.ts';
import { photosInState } from './photos.ts';
import { NO_PRICE, type Price, priceOf } from './price.ts';
import { dividerNamed, type RawSnippet, type Results } from './results.ts';
import { at, type EmbeddedState, isObject, listAt } from './state.ts';
import { count, fullest, itemId, lines, oneLine, rating, reviewCount } from './text.ts';
import { sellerId, sitePath } from './urls.ts';

const BESIDE_CATALOG = ['searchCore', 'mainCount', 'count'];

export function resultsInState(state: EmbeddedState, url: string | null, now: Date): Results | null {
  const data = state.holderOf('catalog', (catalog) => Array.isArray(at(catalog, 'items')), BESIDE_CATALOG);
  if (!data || at(data, 'catalog', 'loading') === true) return null;

  const entries = listAt(data, 'catalog', 'items');
  const end = entries.findIndex(isDivider);
  const matches = end === -1 ? entries : entries.slice(0, end);
  const extraBlock = [...entries.slice(matches.length), ...listAt(data, 'catalog', 'extraBlockItems')];
  const heading = extraBlock.find((entry) => at(entry, 'type') === 'placeholder');
  const hasExtraBlock = heading !== undefined || extraBlock.some(isListing);
  const pager = at(data, 'catalog', 'pager');
  const query = at(data, 'searchCore', 'query');

  return {
    main: matches.filter(isListing).map((item) => rawSnippetOf(item, url, now)),
    extraItemIds: [...matches.filter((entry) => !isListing(entry)), ...extraBlock].flatMap(idsIn),
    divider: hasExtraBlock ? dividerNamed(oneLine(at(heading, 'title'))) : null,
    hasNextPage: isObject(pager) ? Boolean(pager['next']) : null,
    pageNumber: count(at(pager, 'current')),
    totalCount: count(at(data, 'mainCount')) ?? count(at(data, 'count')),
    saysNothingFound: false,
    searchedFor: typeof query === 'string' ? (oneLine(query) ?? '') : null,
    corrected: false,
  };
}

function isListing(entry: unknown): boolean {
  return at(entry, 'type') === 'item';
}

function isDivider(entry: unknown): boolean {
  return at(entry, 'type') === 'placeholder' && /^похожие|других городах/i.test(oneLine(at(entry, 'title')) ?? '');
}

/** A listing's own id, or the ids in a widget. */
function idsIn(entry: unknown): string[] {
  const items = isListing(entry) ? [entry] : [...listAt(entry, 'payload', 'items'), ...listAt(entry, 'items')];
  return items.flatMap((item) => itemId(at(item, 'value', 'id') ?? at(item, 'id')) ?? []);
}

function rawSnippetOf(item: unknown, url: string | null, now: Date): RawSnippet {
  const profile = inStep(item, 'UserInfoStep', 'profile');
  const reputation = at(item, 'rating') ?? inStep(item, 'UserInfoStep', 'rating');
  const publishedText =
    oneLine(inStep(item, 'DateInfoStep', 'relative')) ?? oneLine(inStep(item, 'DateInfoStep', 'absolute'));
  const services = inStep(item, 'DateInfoStep', 'vas');
  return {
    itemId: itemId(at(item, 'id')),
    path: sitePath(at(item, 'urlPath')),
    title: oneLine(at(item, 'title')),
    ...(shownPrice(item) ?? { price: undefined, priceUnit: null }),
    listed: priceOf(at(item, 'priceDetailed', 'value'), at(item, 'priceDetailed', 'postfix')),
    description: fullest(lines(at(item, 'description')), lines(inStep(item, 'DescriptionStep', 'description'))),
    sellerName: oneLine(at(profile, 'title')),
    sellerId: sellerId(at(profile, 'link')),
    sellerRating: rating(at(reputation, 'score')),
    sellerReviews: reviewCount(at(reputation, 'summary')),
    location: placeOf(item),
    publishedText,
    publishedAt: isoTime(at(item, 'sortTimeStamp')) ?? timeInText(publishedText, now),
    ...partFields(item, url),
    promoted: Array.isArray(services) && services.length > 0,
  };
}

function partFields(item: unknown, url: string | null): PartFields {
  const line = numberLine(inStep(item, 'SparePartsParamsStep', 'text'));
  const oem = numberLine(inStep(item, 'OEMStep', 'value'));
  const badges = listAt(item, 'iva', 'BadgeBarStep').flatMap((bar) => listAt(bar, 'payload', 'badges'));
  return {
    partNumber: line.partNumber ?? oem.partNumber,
    originality: line.originality ?? oem.originality,
    manufacturer: oneLine(inStep(item, 'AutoPartsManufacturerStep', 'value')),
    // The item's `isNew` is not its condition.
    condition: conditionIn([...badges.map((badge) => at(badge, 'title')), inStep(item, 'AutoParamsStep', 'text')]),
    reserved: at(item, 'isReserved') === true,
    photos: photosInState(listAt(item, 'images'), url),
  };
}

/** `iva` describes the snippet as it is drawn: steps, each a list of components with a payload. */
function inStep(item: unknown, step: string, key: string): unknown {
  return listAt(item, 'iva', step)
    .map((component) => at(component, 'payload', key))
    .find(Boolean);
}

/** Null when the state does not say. The item's own `priceDetailed.value` will not do: it ignores discounts. */
function shownPrice(item: unknown): Price | null {
  const component = listAt(item, 'iva', 'PriceStep').find((step) => at(step, 'componentData', 'component') === 'price');
  const shown = at(component, 'payload', 'priceDetailed');
  const listed = at(item, 'priceDetailed');
  if ((at(shown, 'hasValue') ?? at(listed, 'hasValue')) === false) return NO_PRICE;
  const value = at(shown, 'value');
  const price = priceOf(value, oneLine(at(shown, 'postfix')) ?? at(listed, 'postfix'));
  return price.price === null && typeof value !== 'number' ? null : price;
}

function placeOf(item: unknown): string | null {
  const city = oneLine(at(item, 'location', 'name')) ?? oneLine(at(item, 'addressDetailed', 'locationName'));
  const address = oneLine(at(item, 'geo', 'formattedAddress'));
  if (city === null || address === null) return city ?? address;
  return address.includes(city) ? address : `${city}, ${address}`;
}
