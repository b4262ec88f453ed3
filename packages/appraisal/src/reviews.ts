import type { Card, Criteria, ReviewItem, Snippet } from '@zamer/domain';

const CARD_FIELDS = ['Состояние', 'Тип запчасти', 'Производитель', 'Номер запчасти', 'Доступность'];

/** What the model is shown of a listing. The price is the snippet's, so that a card's daily changes need no new review. */
export function reviewItemOf(snippet: Snippet, card: Card | null, criteria: Criteria): ReviewItem {
  const { itemId, title, description, price, partNumber, originality, manufacturer, condition } = snippet;
  if (criteria.reviewScope === 'all') return { itemId, title, text: description, price };
  const stated = [
    ...Object.entries({ partNumber, originality, manufacturer, condition }),
    ...CARD_FIELDS.map((name) => [name, card?.characteristics[name]] as const),
  ];
  return {
    itemId,
    title,
    text: card?.description ?? description,
    price,
    fields: Object.fromEntries(stated.flatMap(([name, value]) => (value ? [[name, value]] : []))),
    photos: (snippet.photos.length > 0 ? snippet.photos : (card?.photos ?? [])).slice(0, criteria.reviewPhotos),
  };
}
