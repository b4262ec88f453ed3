/** Where a cost comes from, for a reader. */
import { type ArticulumSummary, isOpenOffer, type SupplierOffer } from '@zamer/domain';
import { type Language, message, render } from '@zamer/messages';
import { dayText, numberText } from './figures.ts';

type Costed = Pick<ArticulumSummary, 'cost' | 'supplier' | 'costListedAt' | 'supplierOffers'>;

/** The one that gives the part its cost. */
export const isBestOffer = (offer: SupplierOffer, { supplierOffers, supplier }: Costed): boolean =>
  supplier !== null && offer === supplierOffers.find(isOpenOffer);

export const sourceOfCost = ({ cost, supplier }: Costed, lang: Language): string | null =>
  cost === null ? null : (supplier ?? render(message('sources.stock'), lang));

export function costText(part: Costed, lang: Language): string {
  const [cost, source] = [`${numberText(part.cost, lang)} ₽`, sourceOfCost(part, lang) ?? ''];
  const { costListedAt } = part;
  return costListedAt
    ? render(message('sources.cost_from', { cost, source, day: dayText(costListedAt, lang) }), lang)
    : cost;
}

export function offerText(offer: SupplierOffer, part: Costed, lang: Language): string {
  const stated = (value: number | null) => (value === null ? 'none' : numberText(value, lang));
  const text = message('sources.offer', {
    supplier: offer.supplier,
    cost: offer.cost === null ? message('sources.no_rate') : `${numberText(offer.cost, lang)} ₽`,
    price: `${numberText(offer.price, lang)} ${offer.currency}`,
    stock: stated(offer.stock),
    leadDays: stated(offer.leadDays),
    minQuantity: stated(offer.minQuantity),
    day: dayText(offer.listedAt, lang),
    best: String(isBestOffer(offer, part)),
  });
  return render(text, lang);
}
