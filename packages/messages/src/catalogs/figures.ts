import type { Catalog } from '../language.ts';

/** A figure's own label is its header in reports. */
export const figures = {
  'figure.articulum': { en: 'Part number', ru: 'Артикул' },
  'figure.observedAt': { en: 'Observed', ru: 'Дата данных' },

  // In a report these headers lean on the column before them.
  'figure.confirmedOffers': { en: 'Confirmed offers', ru: 'Подтверждённых предложений' },
  'figure.unverifiedOffers': { en: 'Offers with an unread card', ru: 'Предложений без прочитанной карточки' },
  'figure.rivalsInStock': { en: 'Rivals in stock', ru: 'Конкуренты с наличием' },
  'figure.rivalsToOrder': { en: 'Rivals to order', ru: 'Конкуренты под заказ' },

  'figure.departed_views': { en: '+ {n, number} of those gone', ru: '+ {n, number} у ушедших' },
  'figure.rough_demand': { en: 'part of one day', ru: 'за неполный день' },
  'figure.own_offers': { en: 'you already sell it', ru: 'вы уже продаёте' },
  'figure.worked_score': {
    en: '{margin} × {views} views a day ÷ {sellers, plural, one {# seller} other {# sellers}}, you among them',
    ru: '{margin} × {views} просм. в день ÷ {sellers, plural, one {# продавец} few {# продавца} many {# продавцов} other {# продавца}}, считая вас',
  },
  'figure.worked_margin': {
    en: '{market} less a cost of {cost} and fees of {fees}',
    ru: '{market} минус закупка {cost} и расходы {fees}',
  },
  'figure.opening': { en: 'No genuine rival has it in stock', ru: 'Конкурентов с оригиналом в наличии нет' },
  'figure.all_views': { en: 'all kept adverts: {n, number}', ru: 'у всех принятых объявлений: {n, number}' },
  'figure.departures': { en: 'Gone in the last 90 days', ru: 'Ушли за последние 90 дней' },
  'figure.went_between': { en: 'Went between', ru: 'Когда ушло' },
  'figure.days_listed': { en: 'Days listed, at least', ru: 'Дней на сайте, не меньше' },

  'condition.search': { en: 'search: {text}', ru: 'поиск: {text}' },
  'condition.is': { en: '{name}: {value}', ru: '{name}: {value}' },
  'condition.at_least': { en: '{name}: from {n, number}', ru: '{name}: от {n, number}' },
  'condition.at_most': { en: '{name}: up to {n, number}', ru: '{name}: до {n, number}' },
  'condition.from_day': { en: '{name}: from {day}', ru: '{name}: с {day}' },
  'condition.to_day': { en: '{name}: up to {day}', ru: '{name}: по {day}' },
  'condition.contains': { en: '{name}: contains “{text}”', ru: '{name}: содержит «{text}»' },
  'condition.opening': { en: 'openings', ru: 'свободные ниши' },
  'condition.moved': {
    en: 'the market price moved yesterday or today',
    ru: 'рыночная цена изменилась вчера или сегодня',
  },
  'condition.own': { en: 'parts that you sell', ru: 'детали, которые вы продаёте' },
  'condition.mark': {
    en: '{mark, select, starred {starred} aside {put aside} other {not put aside}}',
    ru: '{mark, select, starred {избранные} aside {отложенные} other {без отложенных}}',
  },
  'condition.changed_since': { en: 'changed since {time}', ru: 'изменились с {time}' },
} as const satisfies Catalog;
