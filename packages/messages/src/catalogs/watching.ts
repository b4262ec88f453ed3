import type { Catalog } from '../language.ts';

export const watching = {
  'label.DAILY_REQUESTS': { en: 'Requests a day for watching', ru: 'Запросов в день на наблюдение' },
  'hint.DAILY_REQUESTS': {
    en: 'Zamer spends them where a fresh price is worth most. 0 switches watching off.',
    ru: 'Zamer тратит их там, где свежая цена важнее всего. При 0 наблюдение выключено.',
  },
  'watch.waits': { en: 'waiting for the allowance', ru: 'ожидание дневного лимита' },
  'watch.status': {
    en: '{spentToday, number} of {allowance, number} requests spent today, {fresh, number} of {parts, plural, one {# part} other {# parts}} fresh',
    ru: 'сегодня потрачено запросов: {spentToday, number} из {allowance, number}, свежих артикулов: {fresh, number} из {parts, number}',
  },
  'watch.pruned': {
    en: 'This deletes {n, plural, one {# old round} other {# old rounds}} of watching, with their points in price histories.',
    ru: 'Будут удалены старые обходы наблюдения ({n, number}) и их точки в истории цен.',
  },
  'watch.digest': {
    en: 'What watching has found since its last digest.',
    ru: 'Что нашло наблюдение со времени прошлой сводки.',
  },
  'nav.watch': { en: 'Watching', ru: 'Наблюдение' },
  'watch.lead': {
    en: 'Say how many requests a day Zamer may make. It keeps every part in your lists fresh by itself, and looks most often where most money is at stake.',
    ru: 'Укажите, сколько запросов в день можно делать. Zamer сам обновляет все артикулы из ваших списков, и чаще всего те, от которых зависит больше денег.',
  },
  'watch.offer_title': { en: 'Keep your prices fresh', ru: 'Пусть цены обновляются сами' },
  'watch.offer': { en: 'Set up watching', ru: 'Настроить наблюдение' },
  'watch.nothing': {
    en: 'There is nothing to watch until you upload a list',
    ru: 'Загрузите список, и будет за чем наблюдать',
  },
  'watch.allowance': { en: 'What an allowance buys', ru: 'Что даёт дневной лимит' },
  'watch.try': { en: 'Work it out', ru: 'Рассчитать' },
  'watch.switch_on': { en: 'Start watching', ru: 'Включить наблюдение' },
  'watch.switch_off': { en: 'Stop watching', ru: 'Выключить наблюдение' },
  'watch.saved': {
    en: '{n, plural, =0 {Watching is off.} one {Watching may make # request a day.} other {Watching may make # requests a day.}}',
    ru: '{n, plural, =0 {Наблюдение выключено.} one {Наблюдение сделает до # запроса в день.} few {Наблюдение сделает до # запросов в день.} many {Наблюдение сделает до # запросов в день.} other {Наблюдение сделает до # запроса в день.}}',
  },
  'watch.locked': {
    en: 'The allowance was set when Zamer was started, and cannot be changed here.',
    ru: 'Лимит задан при запуске Zamer, здесь его изменить нельзя.',
  },
  'watch.no_fleet': {
    en: 'No workers are running, so nothing is being watched. Start Zamer again.',
    ru: 'Обработчики не запущены, поэтому наблюдение стоит. Запустите Zamer заново.',
  },
  'watch.over_pace': {
    en: 'Your pace lets through only {n, number} requests a day, so the table is for that many.',
    ru: 'Ваш темп ограничивает число запросов в день: не больше {n, number}. Таблица рассчитана на это число.',
  },
  'watch.first_pass': {
    en: 'A first look at the parts that were never measured takes {n, plural, one {up to a day} other {# days or more}}. The dearest go first.',
    ru: 'Первый замер новых артикулов займёт {n, plural, =1 {до суток} one {от # дня} few {от # дней} many {от # дней} other {от # дня}}. Начнём с самых дорогих.',
  },
  'watch.ample': {
    en: 'No part is looked at more than once a day, so after the first look about {n, number} requests a day will do.',
    ru: 'Чаще раза в день артикулы не обновляются, поэтому после первого замера запросов в день понадобится около {n, number}.',
  },
  'watch.reason': {
    en: '{reason, select, starred {Starred} advertised {Your adverts} stock {Your stock} best_buy {Best buys} unmeasured {Not measured yet} market {The rest} other {No market price}}',
    ru: '{reason, select, starred {Избранное} advertised {Ваши объявления} stock {Ваш склад} best_buy {Лучшие закупки} unmeasured {Ещё без замера} market {Остальные} other {Без рыночной цены}}',
  },
  'watch.every': {
    en: '{n, plural, one {every day} other {every # days}}',
    ru: '{n, plural, =1 {каждый день} one {раз в # день} few {раз в # дня} other {раз в # дней}}',
  },
  'watch.which': { en: 'Which parts', ru: 'Какие артикулы' },
  'watch.how_often': { en: 'Usually looked at', ru: 'Обычно обновляются' },
  'watch.part': { en: 'Part number', ru: 'Артикул' },
  'watch.name': { en: 'Name', ru: 'Наименование' },
  'watch.why': { en: 'Why', ru: 'Почему' },
  'watch.last_look': { en: 'Last look', ru: 'Последний замер' },
  'watch.next_look': { en: 'Next look', ru: 'Следующий замер' },
  'watch.next_looks': { en: 'What is due next', ru: 'Что на очереди' },
  'watch.planning': {
    en: 'The plan is being made. Reload in a moment.',
    ru: 'План составляется. Обновите страницу чуть позже.',
  },
  'watch.in_line': { en: 'in line for its first', ru: 'в очереди на первый' },
  'watch.due_now': { en: 'due now', ru: 'уже в очереди' },
  'watch.about': { en: 'about {date}', ru: 'примерно {date}' },
  'watch.of_part': { en: '{why}, {every}. Next look: {when}.', ru: '{why}, {every}. Следующий замер: {when}.' },
  'watch.share': { en: '{n, number} of {total, number}', ru: '{n, number} из {total, number}' },
  'watch.fresh_mattering': { en: 'Fresh, of what matters', ru: 'Свежих среди важных' },
  'watch.mattering_note': {
    en: 'stock, adverts, stars and best buys',
    ru: 'склад, объявления, избранное и лучшие закупки',
  },
  'watch.fresh': { en: 'Fresh, of all parts', ru: 'Свежих среди всех' },
  'watch.fresh_note': { en: 'searched for in the last 8 days', ru: 'замер не старше 8 дней' },
  'watch.spent': { en: 'Requests today', ru: 'Запросов сегодня' },
} as const satisfies Catalog;
