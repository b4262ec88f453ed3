import type { Catalog } from '../language.ts';

export const partPages = {
  'buy.formula': {
    en: 'Gains come first, then openings, then losses; among each, sure prices before thin, old and doubtful ones, and then the higher score. Score = margin after fees × (genuine views a day + views of adverts that went) ÷ (rivals + 1).',
    ru: 'Сначала прибыльные позиции, затем свободные ниши, затем убыточные; внутри — надёжные цены раньше остальных, затем по баллу. Балл = маржа после расходов × (просмотры оригинала в день + просмотры ушедших объявлений) ÷ (конкуренты + 1).',
  },
  'buy.no_costs': {
    en: 'Your lists have no purchase prices, so there are no margins yet. Upload a list with a column of costs.',
    ru: 'В ваших списках нет закупочных цен, поэтому маржа пока не посчитана. Загрузите список со столбцом закупки.',
  },
  'buy.plot': { en: 'Margin against demand', ru: 'Маржа и спрос' },

  'mine.lead': {
    en: 'The parts that you advertise or have priced, beside the confirmed offers of others.',
    ru: 'Детали, которые вы продаёте, в сравнении с подтверждёнными предложениями других продавцов.',
  },
  'mine.rejected': {
    en: 'advert at {price} rejected: {why}',
    ru: 'объявление за {price} отсеяно: {why}',
  },
  'mine.from_list': { en: 'from your list', ru: 'из вашего списка' },
  'mine.cheapest_rival': { en: 'Cheapest rival', ru: 'Самый дешёвый конкурент' },
  'mine.none_title': { en: 'None of the adverts is known to be yours', ru: 'Ваши объявления пока не отмечены' },
  'mine.none': {
    en: 'Find your shop among the sellers and mark it, or upload a list with a column of your own prices.',
    ru: 'Найдите свой магазин среди продавцов и отметьте его либо загрузите список со столбцом ваших цен.',
  },

  'parts.lead': {
    en: 'The latest figures of every part in your lists.',
    ru: 'Последние данные по всем деталям из ваших списков.',
  },
  'parts.nothing_title': { en: 'Nothing has been measured yet', ru: 'Пока ничего не измерено' },
  'parts.nothing': {
    en: 'Give Zamer a list of part numbers with what you pay for each. It finds their new, genuine offers, their prices and their demand.',
    ru: 'Загрузите список артикулов с закупочными ценами. Zamer найдёт предложения новых оригинальных деталей, их цены и спрос.',
  },
  'parts.upload_first': { en: 'Upload your first list', ru: 'Загрузить первый список' },
  'parts.under_way': {
    en: 'Run {run} is under way: {name, select, everything {all parts} few_offers {parts with few offers} in_stock {parts in stock} best_margins {the highest margins} other {{name}}}',
    ru: 'Идёт замер {run}: {name, select, everything {все детали} few_offers {детали с малым числом предложений} in_stock {детали в наличии} best_margins {самая высокая маржа} other {{name}}}',
  },
  'parts.revising': {
    en: 'The figures of {n, plural, one {# part are} other {# parts are}} being worked out again after your changes.',
    ru: 'После ваших изменений пересчитывается деталей: {n, number}.',
  },
  'parts.no_match': {
    en: 'No part matches the search and the filters.',
    ru: 'Под поиск и фильтры не подошла ни одна деталь.',
  },
  'parts.search_hint': { en: 'A part number, or words from your list', ru: 'Артикул или слова из вашего списка' },
  'parts.contains': { en: '{header}: contains', ru: '{header}: содержит' },
  'parts.download': { en: 'Download a report', ru: 'Скачать отчёт' },
  'parts.download_note': {
    en: 'The {n, plural, one {# row} other {# rows}} of the table, with its filters.',
    ru: 'Строки таблицы с её фильтрами: {n, number}.',
  },
  'parts.summary_only': { en: 'Summary only', ru: 'Только сводка' },
  'parts.outcome': { en: 'Outcome', ru: 'Итог' },
  'parts.unconfirmed': { en: 'not confirmed', ru: 'не подтверждён' },
  'parts.in_stock': { en: '{n, number} in stock', ru: 'в наличии: {n, number}' },
  'parts.to_order': { en: '{n, number} to order', ru: 'под заказ: {n, number}' },
  'parts.views_today': { en: '{n, number} on the day read', ru: 'в день чтения: {n, number}' },
  'parts.per_advert': { en: '{n, number} an advert', ru: 'на объявление: {n, number}' },
  'parts.covers': { en: 'covers {n, number} of {of, number}', ru: 'по {n, number} из {of, number}' },
  'parts.how_sure': { en: 'How sure', ru: 'Надёжность' },
  'parts.searched_on': { en: 'searched {date}', ru: 'поиск {date}' },
  'parts.certainty_means': {
    en: '{certainty, select, sure {The market price is confirmed, its card was read, a second seller asks about as much, and the search is complete and at most eight days old.} thin {No second seller bears out the market price, or several unconfirmed offers stand far below it.} old {The search is more than eight days old.} doubtful {The card of the offer that sets the price was not read, or the search is incomplete.} other {No other seller has a confirmed offer, other than to order.}}',
    ru: '{certainty, select, sure {Рыночная цена подтверждена, карточка прочитана, второй продавец просит примерно столько же, поиск полный и не старше восьми дней.} thin {Рыночную цену не подкрепляет второй продавец, либо несколько неподтверждённых предложений намного дешевле.} old {Поиску больше восьми дней.} doubtful {Карточка предложения, задающего цену, не прочитана, либо поиск неполный.} other {У других продавцов нет подтверждённых предложений, кроме тех, что под заказ.}}',
  },
  'parts.plot': { en: 'Plot: {title}', ru: 'График: {title}' },
  'parts.check_now': { en: 'Check now', ru: 'Проверить сейчас' },
  'parts.check_offer': {
    en: 'Measure {number} on the site now, ahead of every list?',
    ru: 'Измерить {number} на сайте прямо сейчас, вне очереди?',
  },
  'parts.listed_in': {
    en: 'It is in run {run}, with no result so far.',
    ru: 'Он есть в замере {run}, но результата пока нет.',
  },
  'parts.of_seller': { en: 'Only the parts that {seller} offers.', ru: 'Только детали, которые предлагает {seller}.' },
  'parts.show_all': { en: 'Show all', ru: 'Показать все' },

  'part.offers_note': {
    en: '{confirmed, number} confirmed; {sellers, plural, one {# seller} other {# sellers}}; {found, plural, one {# listing} other {# listings}} found',
    ru: 'подтверждено: {confirmed, number}; продавцов: {sellers, number}; найдено объявлений: {found, number}',
  },
  'part.middle_half': { en: 'middle half {from} – {to}', ru: 'средняя половина: {from} – {to}' },
  'part.cost': { en: 'your cost {cost}', ru: 'закупка {cost}' },
  'part.rank': { en: 'place {rank} by price', ru: 'место по цене: {rank}' },
  'part.undercut': { en: 'undercut by {by}', ru: 'конкурент дешевле на {by}' },
  'part.room': { en: 'could rise by {by}', ru: 'можно поднять на {by}' },
  'part.observed': {
    en: 'Searched {searched} in {region}. Last observed {observed}.',
    ru: 'Поиск: {searched}, раздел {region}. Последние данные: {observed}.',
  },
  'part.prices_over_time': { en: 'Prices over time', ru: 'Цены по дням' },
  'part.demand_over_time': { en: 'Demand over time', ru: 'Спрос по дням' },
  'part.price_spread': { en: 'Kept and rejected prices', ru: 'Принятые и отсеянные цены' },
  'part.kept': { en: 'Kept listings', ru: 'Принятые объявления' },
  'part.so_far': { en: 'Listings so far', ru: 'Найденные объявления' },
  'part.rejected': { en: 'Rejected listings', ru: 'Отсеянные объявления' },
  'part.gone': { en: 'Gone since the time before', ru: 'Ушли с прошлого раза' },
  'part.last_price': { en: 'Last price, ₽', ru: 'Последняя цена, ₽' },
  'part.history': { en: 'History', ru: 'История' },
  'part.no_history': { en: 'It has not been measured yet.', ru: 'Деталь ещё не измерялась.' },
  'part.came_and_went': { en: 'Appeared / gone', ru: 'Появилось / ушло' },
  'part.aliases': { en: 'also as {numbers}', ru: 'также по номерам {numbers}' },
  'part.other_brand': { en: 'See also {name}.', ru: 'См. также {name}.' },
  'part.unknown_title': { en: 'This number has not been measured', ru: 'Этот артикул ещё не измерен' },
  'part.unknown': {
    en: 'A check goes ahead of every list, and takes a search and a few cards.',
    ru: 'Проверка идёт вне очереди и требует одного поиска и нескольких карточек.',
  },
  'part.check_failed': {
    en: 'The check ended without a result. See why.',
    ru: 'Проверка закончилась без результата. Посмотреть причину.',
  },
  'part.no_longer': {
    en: 'This part has no current figures, since its runs were pruned. Check it again first.',
    ru: 'По этой детали нет данных: её замеры удалены. Сначала проверьте её заново.',
  },
  'part.as_in_run': { en: 'As run {run} found it.', ru: 'Результат замера {run}.' },
  'part.current_state': { en: 'Latest figures and corrections', ru: 'Последние данные и исправления' },

  'part.check_failed_known': {
    en: 'The check failed, so these figures are not new: they are from {time}.',
    ru: 'Проверка не удалась, поэтому цифры ниже прежние: на {time}.',
  },
  'part.see_why': { en: 'See why', ru: 'Посмотреть причину' },
  'part.not_checked': { en: 'Not refreshed', ru: 'Не обновлено' },

  'marks.star': { en: 'Star {number}', ru: 'В избранное: {number}' },
  'marks.starred': { en: 'Starred', ru: 'Избранное' },
  'marks.aside': { en: 'Put aside', ru: 'Отложенные' },
  'marks.is_aside': { en: 'Put aside', ru: 'Отложена' },
  'marks.put_aside': { en: 'Put aside', ru: 'Отложить' },
  'marks.bring_back': { en: 'Bring back', ru: 'Вернуть' },
  'marks.done': {
    en: '{mark, select, starred {{number} is starred, and will be looked at often.} aside {{number} is put aside: it is neither watched nor proposed.} other {{number} has no mark now.}}',
    ru: '{mark, select, starred {{number} в избранном, Zamer будет проверять эту деталь чаще.} aside {Деталь {number} отложена: Zamer не следит за ней и не предлагает её.} other {Отметка с {number} снята.}}',
  },
  'marks.remove_question': {
    en: 'Remove {number} from your lists and tables? Finished runs keep it.',
    ru: 'Удалить {number} из ваших списков и таблиц? В готовых замерах артикул останется.',
  },
  'marks.gone': { en: 'This part has been removed.', ru: 'Эта деталь удалена.' },

  'places.title': { en: 'Market price by place', ru: 'Рыночная цена по местам' },
  'places.region': {
    en: '{region, select, all {The whole country} rossiya {The whole country} other {Search in /{region}}}',
    ru: '{region, select, all {Вся страна} rossiya {Вся страна} other {Поиск в /{region}}}',
  },
  'places.offers': { en: 'confirmed offers: {n, number}', ru: 'подтверждённых предложений: {n, number}' },
  'places.rivals': { en: 'rivals: {n, number}; searched {date}', ru: 'конкурентов: {n, number}; поиск {date}' },

  'listing.title': { en: 'Listing', ru: 'Объявление' },
  'listing.price': { en: 'Price, ₽', ru: 'Цена, ₽' },
  'listing.verdict': { en: 'Verdict', ru: 'Решение' },
  'listing.confirmed': { en: 'Confirmed', ru: 'Подтверждено' },
  'listing.kept': { en: 'Kept, not confirmed', ru: 'Принято, не подтверждено' },
  'listing.rejected': { en: 'Rejected', ru: 'Отсеяно' },
  'listing.card': { en: 'Card: {status}', ru: 'Карточка: {status}' },
  'listing.reviews': {
    en: '{n, plural, one {# review} other {# reviews}}',
    ru: '{n, plural, one {# отзыв} few {# отзыва} many {# отзывов} other {# отзыва}}',
  },
  'listing.availability': {
    en: '{availability, select, in_stock {in stock} other {to order}}',
    ru: '{availability, select, in_stock {в наличии} other {под заказ}}',
  },
  'listing.own': { en: 'Yours', ru: 'Ваше' },
  'listing.pieces': { en: '{n} pcs at {price}', ru: '{n} шт. по {price}' },
  'listing.counter_fell': { en: 'counter fell', ru: 'счётчик уменьшился' },
  'listing.correct': {
    en: '{verdict, select, keep {Genuine} reject {Not this part, or not genuine} other {Undo}}',
    ru: '{verdict, select, keep {Оригинал} reject {Не та деталь или не оригинал} other {Отменить}}',
  },
  'listing.corrected': {
    en: '{verdict, select, keep {The listing counts as genuine, now and in every later run.} reject {The listing is rejected, now and in every later run.} other {The listing is left to the filter again.}}{card, select, true { A card that is now wanted will be read next.} other {}}',
    ru: '{verdict, select, keep {Объявление считается оригиналом, сейчас и во всех следующих замерах.} reject {Объявление отклонено, сейчас и во всех следующих замерах.} other {Объявление снова оценивает фильтр.}}{card, select, true { Недостающая карточка будет прочитана вне очереди.} other {}}',
  },

  'review.lead': {
    en: '{n, plural, =0 {Listings that nothing shows to be genuine, and that would change a market price.} one {# listing would change a market price if it is genuine.} other {# listings would change a market price if they are genuine, the largest changes first.}} Answer with keys 1, 2 and 3.',
    ru: '{n, plural, =0 {Объявления, про которые неизвестно, оригинал ли это, и которые изменили бы рыночную цену.} one {# объявление изменит рыночную цену, если это оригинал.} few {# объявления изменят рыночную цену, если это оригинал. Самые важные идут первыми.} other {# объявлений изменят рыночную цену, если это оригинал. Самые важные идут первыми.}} Отвечать можно клавишами 1, 2 и 3.',
  },
  'review.number_field': { en: 'Part number: {text}', ru: 'Номер запчасти: {text}' },
  'review.maker_field': { en: 'Maker: {text}', ru: 'Производитель: {text}' },
  'review.badges': {
    en: 'Marked as{originality, select, original { genuine} analog { an equivalent} other {}}{condition, select, new { new} used { used} other {}}',
    ru: 'Отметки:{originality, select, original { оригинал} analog { аналог} other {}}{condition, select, new { новое} used { б/у} other {}}',
  },
  'review.its_price': { en: 'Its price', ru: 'Цена в объявлении' },
  'review.market_now': { en: 'Market price now', ru: 'Рыночная цена сейчас' },
  'review.no_market': { en: 'this would set it', ru: 'её задаст это объявление' },
  'review.your_cost': { en: 'Your cost', ru: 'Ваша закупка' },
  'review.skip': { en: 'Skip', ru: 'Пропустить' },
  'review.no_text': { en: 'The advert has no description.', ru: 'В объявлении нет описания.' },
  'review.none_title': { en: 'Nothing waits for you', ru: 'Разбирать нечего' },
  'review.none': {
    en: 'No unconfirmed listing would change a market price.',
    ru: 'Ни одно неподтверждённое объявление не меняет рыночную цену.',
  },
  'review.skipped': {
    en: 'Go back to the {n, plural, one {# listing} other {# listings}} that you skipped',
    ru: 'Вернуться к пропущенным: {n, number}',
  },
  'review.next': { en: 'Next', ru: 'Следующие' },
  'review.decided': { en: 'Your decisions', ru: 'Ваши решения' },

  'sellers.lead': {
    en: 'Who else sells your parts. Mark your own shop, and its adverts are left out of the market price.',
    ru: 'Кто ещё продаёт ваши детали. Отметьте свой магазин, и его объявления не войдут в рыночную цену.',
  },
  'sellers.seller': { en: 'Seller', ru: 'Продавец' },
  'sellers.parts': { en: 'Parts in common', ru: 'Общих деталей' },
  'sellers.cheapest': { en: 'Cheapest for', ru: 'Дешевле всех по' },
  'sellers.against_median': { en: 'Price against the median', ru: 'Цена к медиане' },
  'sellers.own': { en: 'Your shop', ru: 'Ваш магазин' },
  'sellers.search_hint': { en: 'A seller’s name', ru: 'Название или имя продавца' },
  'sellers.none': { en: 'No seller is found.', ru: 'Продавцы не найдены.' },
  'sellers.blocked': { en: 'Blocked sellers', ru: 'Чёрный список' },
  'sellers.action': {
    en: '{verdict, select, own {My shop} not_own {Not my shop} trust {Trust} block {Block} other {Undo}}',
    ru: '{verdict, select, own {Мой магазин} not_own {Не мой магазин} trust {Доверять} block {В чёрный список} other {Отменить}}',
  },
  'sellers.done': {
    en: '{verdict, select, own {{seller} is your shop. Its adverts no longer count towards the market price.} not_own {{seller} counts as a rival again.} trust {The kept adverts of {seller} now count as confirmed.} block {The adverts of {seller} are rejected for every part.} other {{seller} is left to the filter again.}}',
    ru: '{verdict, select, own {{seller} — ваш магазин. Его объявления больше не входят в рыночную цену.} not_own {{seller} снова считается конкурентом.} trust {Принятые объявления продавца {seller} теперь считаются подтверждёнными.} block {Объявления продавца {seller} отклонены для всех деталей.} other {Продавец {seller} снова на общих основаниях.}}',
  },
} as const satisfies Catalog;
