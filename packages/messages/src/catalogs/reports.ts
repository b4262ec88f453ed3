import type { Catalog } from '../language.ts';

/** What a report says of a run, a part or a listing. The terminal and the dashboard say the same. */
export const reports = {
  'certainty.sure': { en: 'Sure', ru: 'Надёжно' },
  'certainty.thin': { en: 'Thin', ru: 'Мало данных' },
  'certainty.old': { en: 'Old', ru: 'Устарело' },
  'certainty.doubtful': { en: 'Doubtful', ru: 'Под вопросом' },
  'certainty.unpriced': { en: 'No market price', ru: 'Нет рыночной цены' },

  'report.outcome.priced': { en: 'Priced', ru: 'Цена есть' },
  'report.outcome.too_few': { en: 'Too few offers', ru: 'Мало предложений' },
  'report.outcome.all_filtered': { en: 'All filtered out', ru: 'Всё отсеяно' },
  'report.outcome.no_results': { en: 'No results', ru: 'Ничего не найдено' },
  'report.outcome.failed': { en: 'Failed', ru: 'Ошибка' },
  'report.outcome.pending': { en: 'Pending', ru: 'Ещё не готово' },
  'report.outcome.cancelled': { en: 'Cancelled', ru: 'Отменено' },
  'report.outcome_incomplete': { en: '{outcome} (incomplete)', ru: '{outcome} (неполный поиск)' },
  'report.meaning.priced': {
    en: 'Enough new, genuine offers were found.',
    ru: 'Новых оригинальных предложений достаточно.',
  },
  'report.meaning.too_few': {
    en: 'There are offers, but too few to rely on their prices.',
    ru: 'Предложения есть, но их слишком мало, чтобы полагаться на цены.',
  },
  'report.meaning.all_filtered': {
    en: 'The search found listings, and none is a new, genuine offer of this part.',
    ru: 'Объявления нашлись, но новой оригинальной детали среди них нет.',
  },
  'report.meaning.no_results': {
    en: 'The site has no listing for this part number.',
    ru: 'На сайте нет объявлений с этим артикулом.',
  },
  'report.meaning.failed': {
    en: 'The part number could not be measured, so the market is unknown. Retry it in the dashboard, or with "zamer retry".',
    ru: 'Замер не удался, о рынке ничего не известно. Повторите его в веб-панели или командой zamer retry.',
  },
  'report.meaning.pending': {
    en: 'Work on this part number has not ended; its figures may change.',
    ru: 'Замер не закончен, цифры могут измениться.',
  },
  'report.meaning.cancelled': {
    en: 'The run was cancelled before this part number was measured to the end.',
    ru: 'Замер отменили раньше, чем этот артикул был измерен до конца.',
  },

  'report.incomplete': { en: 'Incomplete search', ru: 'Неполный поиск' },
  'report.incomplete.max_pages': {
    en: 'Incomplete search: the page limit was reached',
    ru: 'Неполный поиск: достигнут предел страниц',
  },
  'report.incomplete.nothing_new': {
    en: 'Incomplete search: the site repeated a page',
    ru: 'Неполный поиск: сайт повторил страницу',
  },
  'report.incomplete.diverted': {
    en: 'Incomplete search: the site answered for another query or category',
    ru: 'Неполный поиск: сайт ответил по другому запросу или разделу',
  },
  'report.incomplete.shortfall': {
    en: 'Incomplete search: the site showed fewer listings than it claimed',
    ru: 'Неполный поиск: сайт показал меньше объявлений, чем заявил',
  },
  'report.failed': { en: 'Failed: {why}', ru: 'Ошибка: {why}' },
  'report.attempts_spent': { en: 'every attempt failed', ru: 'все попытки исчерпаны' },
  'report.attempts_spent_on': { en: 'every attempt failed: {detail}', ru: 'все попытки исчерпаны: {detail}' },

  'report.stage.user': { en: 'You', ru: 'Вы' },
  'report.stage.price_filter': { en: 'Price', ru: 'Цена' },
  'report.stage.mechanical': { en: 'Rules', ru: 'Правила' },
  'report.stage.ai': { en: 'AI', ru: 'ИИ' },
  'report.stage.card': { en: 'Card', ru: 'Карточка' },
  'report.card.unread': { en: 'Not read', ru: 'Не читалась' },
  'report.card.pending': { en: 'Not read yet', ru: 'Ещё не прочитана' },
  'report.card.success': { en: 'Read', ru: 'Прочитана' },
  'report.card.unavailable': { en: 'Removed', ru: 'Снято с публикации' },
  'report.card.error': { en: 'Failed', ru: 'Ошибка' },
  'report.availability.in_stock': { en: 'In stock', ru: 'В наличии' },
  'report.availability.to_order': { en: 'To order', ru: 'Под заказ' },
  'report.yes': { en: 'Yes', ru: 'Да' },
  'report.no': { en: 'No', ru: 'Нет' },

  'report.status.running': { en: 'Still running', ru: 'Ещё идёт' },
  'report.status.paused': { en: 'Paused', ru: 'Приостановлен' },
  'report.status.cancelled': { en: 'Cancelled', ru: 'Отменён' },
  'report.status.finished': { en: 'Finished', ru: 'Завершён' },
  'report.warning.running': { en: 'The run is not finished', ru: 'Замер ещё не закончен' },
  'report.warning.paused': { en: 'The run is paused and not finished', ru: 'Замер приостановлен и не закончен' },
  'report.warning.cancelled': { en: 'The run was cancelled before its end', ru: 'Замер отменён и не закончен' },
  'report.warning.demo': { en: 'Demo data: every figure is made up', ru: 'Демо: все цифры вымышлены' },

  'report.mark.not_read_since': { en: 'Not read since {day}', ru: 'Не обновлялось с {day}' },
  'report.mark.unconfirmed_minimum': { en: 'The minimum is not confirmed', ru: 'Минимальная цена не подтверждена' },
  'report.mark.below_min_price': {
    en: 'Your lowest price (MIN_PRICE) alone removed {n, plural, one {# listing} other {# listings}}, from {from} ₽',
    ru: 'Только из-за вашего порога цены (MIN_PRICE) отсеяно {n, plural, one {# объявление} few {# объявления} many {# объявлений} other {# объявления}}, от {from} ₽',
  },
  'report.mark.demand_covers': {
    en: 'Demand covers {covered, number} of {offers, plural, one {# offer} other {# offers}}',
    ru: 'Спрос посчитан по {covered, number} из {offers, plural, one {# предложения} few {# предложений} many {# предложений} other {# предложения}}',
  },
  'report.mark.rough_demand': {
    en: 'Demand is the count for part of one day, until the cards are read again',
    ru: 'Спрос взят за неполный день, пока карточки не прочитаны повторно',
  },
  'report.mark.unverified_prices': {
    en: 'Unverified prices: {n, number} of {offers, number}',
    ru: 'Цены не проверены: {n, number} из {offers, number}',
  },
  'report.mark.own_rejected': {
    en: 'Your own advert at {price} ₽ does not count: {why}',
    ru: 'Ваше объявление за {price} ₽ не учтено: {why}',
  },
  'report.mark.counters_fell': {
    en: 'View counters that fell: {n, number}',
    ru: 'Счётчики просмотров уменьшились: {n, number}',
  },
  'report.mark.counter_fell': { en: 'View counter fell', ru: 'Счётчик просмотров уменьшился' },
  'report.mark.unjudged': { en: 'Not judged yet', ru: 'Ещё не проверено' },
  'report.mark.never_judged': { en: 'Not judged: the run was cancelled', ru: 'Не проверено: замер отменён' },
  'report.mark.unverified': { en: 'Unverified price', ru: 'Цена не проверена' },
  'report.mark.repeat': { en: 'Repeats {item}, counted once', ru: 'Повтор {item}, учтён один раз' },
  'report.mark.appeared': { en: 'Appeared since the last run', ru: 'Появилось с прошлого замера' },
  'report.mark.gone': { en: 'Gone since the last run', ru: 'Ушло с прошлого замера' },
  'report.mark.own': { en: 'Your advert', ru: 'Ваше объявление' },
  'report.verdict.confirmed': { en: 'Confirmed', ru: 'Подтверждено' },
  'report.verdict.kept': { en: 'Kept, not confirmed', ru: 'Принято, но не подтверждено' },
  'report.verdict.rejected': { en: 'Rejected', ru: 'Отсеяно' },

  'report.filter.min_offers': {
    en: 'at least {n, plural, one {# offer} other {# offers}}',
    ru: 'не меньше {n, plural, one {# предложения} few {# предложений} many {# предложений} other {# предложения}}',
  },
  'report.filter.min_price': {
    en: 'minimum price from {price, number} ₽',
    ru: 'минимальная цена от {price, number} ₽',
  },
  'report.filter.max_price': {
    en: 'minimum price up to {price, number} ₽',
    ru: 'минимальная цена до {price, number} ₽',
  },
  'report.filter.outcomes': { en: 'outcome: {outcomes}', ru: 'итог: {outcomes}' },
  'report.filter.incomplete': { en: 'incomplete searches', ru: 'неполный поиск' },

  'report.plot.rejected': { en: 'Rejected: {n, number}', ru: 'Отсеяны: {n, number}' },
  'report.plot.kept': { en: 'Not confirmed: {n, number}', ru: 'Не подтверждены: {n, number}' },
  'report.plot.confirmed': { en: 'Confirmed: {n, number}', ru: 'Подтверждены: {n, number}' },
  'report.plot.log_axis': { en: 'Price a piece, ₽ (log scale)', ru: 'Цена за штуку, ₽ (логарифмическая шкала)' },
} as const satisfies Catalog;
