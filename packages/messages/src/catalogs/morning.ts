import type { Catalog } from '../language.ts';

export const morning = {
  'nav.morning': { en: 'Today', ru: 'Сегодня' },
  'morning.as_of': {
    en: '{n, plural, one {# part} other {# parts}}, last seen {time}{old, plural, =0 {} other {; old prices: #}}',
    ru: '{n, plural, one {# деталь} few {# детали} other {# деталей}}, последние данные {time}{old, plural, =0 {} one {; устарела # цена} few {; устарели # цены} other {; устарело # цен}}',
  },
  'morning.needs': { en: 'Needs you', ru: 'Нужны вы' },
  'morning.prices': { en: 'Prices to change', ru: 'Поменять цены' },
  'morning.prices.go': { en: 'Approve', ru: 'Одобрить' },
  'morning.prices.none': {
    en: 'No sure market price calls for a change in yours.',
    ru: 'Надёжных оснований менять ваши цены нет.',
  },
  'morning.pending': { en: 'They are being worked out.', ru: 'Идёт расчёт.' },
  'morning.was': { en: 'was {price} on {date}', ru: '{date} было {price}' },
  'morning.margin_after': { en: 'leaves a margin of {margin}', ru: 'маржа станет {margin}' },
  'morning.buys': { en: 'Worth buying', ru: 'Стоит купить' },
  'morning.buys.go': { en: 'All', ru: 'Все' },
  'morning.buys.none': {
    en: 'No part that you lack shows a gain at a fresh, verified price.',
    ru: 'Среди деталей, которых у вас нет, не нашлось выгодных со свежей проверенной ценой.',
  },
  'morning.margin': { en: 'margin', ru: 'маржа' },
  'morning.buy_at': {
    en: '{source, select, none {costs {cost}} other {{cost} from {source}}}',
    ru: '{source, select, none {закупка {cost}} other {{source}: {cost}}}',
  },
  'morning.moved': { en: 'Moved since yesterday', ru: 'Изменилось со вчера' },
  'morning.moved.go': { en: 'All', ru: 'Все' },
  'morning.moved.none': {
    en: 'No market price was seen to move yesterday or today.',
    ru: 'Вчера и сегодня изменений рыночных цен не замечено.',
  },
  'morning.openings': { en: 'Openings', ru: 'Свободные ниши' },
  'morning.openings.go': { en: 'All', ru: 'Все' },
  'morning.openings.none': {
    en: 'No part has demand and no genuine rival.',
    ru: 'Деталей со спросом и без конкурентов с оригиналом нет.',
  },
  'morning.break_even': { en: 'pays from', ru: 'окупается от' },
  'morning.views': { en: 'views a day: {n}', ru: 'просмотров в день: {n}' },
  'morning.freshness': { en: 'How fresh it is', ru: 'Свежесть данных' },
  'morning.only_loaded': {
    en: 'Your lists are loaded. To learn their prices, let Zamer watch them, or upload one again and measure it.',
    ru: 'Списки загружены. Чтобы узнать цены, включите наблюдение или загрузите список ещё раз и начните замер.',
  },

  'needs.paused': { en: 'Run {run} is paused', ru: 'Замер {run} стоит на паузе' },
  'needs.failures': {
    en: 'Failures to retry in run {run}: {n, number}',
    ru: 'Повторить сбои в замере {run}: {n, number}',
  },
  'needs.schedules': { en: 'Schedules that missed a turn: {n, number}', ru: 'Не сработало расписаний: {n, number}' },
  'needs.overdue': { en: 'Overdue orders: {n, number}', ru: 'Заказов с истёкшим сроком: {n, number}' },
  'needs.costs': {
    en: 'Load a list with costs: there are no margins without them',
    ru: 'Загрузите закупочные цены: без них нет маржи',
  },
  'needs.own_rejected': {
    en: 'Your adverts that do not pass for genuine: {n, number}',
    ru: 'Ваших объявлений не прошло отбор: {n, number}',
  },
  'needs.doubts': {
    en: 'Genuine or not? Listings to review: {n, number}',
    ru: 'Оригинал или нет? Разобрать объявлений: {n, number}',
  },
  'needs.few_unread': {
    en: 'Read the cards of parts with few rivals: {n, number}',
    ru: 'Дочитать детали с малой конкуренцией: {n, number}',
  },
  'needs.old_list': {
    en: 'The list of {name} is {days, plural, one {# day} other {# days}} old',
    ru: 'Прайсу «{name}» уже {days, plural, one {# день} few {# дня} other {# дней}}',
  },
  'needs.fees': { en: 'Margins leave out fees and delivery: give yours', ru: 'В марже не учтены комиссия и доставка' },

  'openings.lead': {
    en: 'Parts with a sign of demand and no genuine rival. They have no market price, so each shows the price from which it pays.',
    ru: 'Детали, на которые есть спрос, а оригиналом никто из конкурентов не торгует. Рыночной цены у них нет, поэтому показана цена, с которой продажа окупается.',
  },
  'parts.unmeasured': { en: 'Not measured yet', ru: 'Ещё не измерены' },
  'parts.add_filter': { en: 'Add a filter…', ru: 'Добавить фильтр…' },
  'parts.drop_filter': { en: 'Remove the filter: {label}', ru: 'Убрать фильтр: {label}' },
  'parts.text': { en: 'contains', ru: 'содержит' },
  'parts.figures': { en: 'Figures', ru: 'Показатели' },
  'parts.own_columns': { en: 'Your columns', ru: 'Ваши столбцы' },
  'page.trend': { en: 'History: {values}', ru: 'История: {values}' },

  'views.title': { en: 'Saved views', ru: 'Сохранённые подборки' },
  'views.name': { en: 'A name for this view', ru: 'Название подборки' },
  'views.save': { en: 'Save the view', ru: 'Сохранить подборку' },
  'views.forget': { en: 'Forget this view', ru: 'Удалить подборку' },
  'views.saved': { en: 'The view “{name}” is saved.', ru: 'Подборка «{name}» сохранена.' },
  'views.forgotten': { en: 'The view “{name}” is forgotten.', ru: 'Подборка «{name}» удалена.' },
  'views.bad_name': {
    en: 'Give the view a name of at most {most, number} characters.',
    ru: 'Дайте подборке название не длиннее {most, number} знаков.',
  },
} as const satisfies Catalog;
