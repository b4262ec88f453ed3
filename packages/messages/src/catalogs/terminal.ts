import type { Catalog } from '../language.ts';

export const terminal = {
  'header.run': { en: 'Run', ru: 'Замер' },
  'header.kind': { en: 'Kind', ru: 'Вид' },
  'header.name': { en: 'Name', ru: 'Название' },
  'header.started': { en: 'Started', ru: 'Начат' },
  'header.status': { en: 'Status', ru: 'Состояние' },
  'header.parts': { en: 'Part numbers', ru: 'Артикулов' },
  'header.finished': { en: 'Finished', ru: 'Готово' },
  'header.failed': { en: 'Failed', ru: 'Ошибок' },
  'header.schedule': { en: 'Schedule', ru: 'Расписание' },
  'header.every': { en: 'Every', ru: 'Период' },
  'header.next': { en: 'Next', ru: 'Следующий запуск' },
  'header.last_run': { en: 'Last run', ru: 'Последний замер' },
  'header.part': { en: 'Part number', ru: 'Артикул' },
  'header.result': { en: 'Result', ru: 'Итог' },
  'header.offers': { en: 'Offers', ru: 'Предложений' },
  'header.sellers': { en: 'Sellers', ru: 'Продавцов' },
  'header.min': { en: 'Min ₽', ru: 'Мин. ₽' },
  'header.median': { en: 'Median ₽', ru: 'Медиана ₽' },
  'header.views': { en: 'Views', ru: 'Просмотров' },
  'header.gained': { en: 'Gained', ru: 'Прирост' },
  'header.a_day': { en: 'A day', ru: 'В день' },
  'header.confirmed_min': { en: 'Confirmed ₽', ru: 'Подтв. ₽' },
  'header.margin': { en: 'Margin ₽', ru: 'Маржа ₽' },
  'header.net_margin': { en: 'Margin after fees ₽', ru: 'Маржа после расходов ₽' },
  'header.not_read_since': { en: 'Not read since', ru: 'Не обновлялось с' },
  'header.item': { en: 'Item', ru: 'Объявление' },
  'header.card': { en: 'Card', ru: 'Карточка' },
  'header.price': { en: 'Price ₽', ru: 'Цена ₽' },
  'header.title': { en: 'Title', ru: 'Заголовок' },
  'header.verdict': { en: 'Verdict', ru: 'Решение' },
  'header.when': { en: 'When', ru: 'Когда' },
  'header.seller': { en: 'Seller', ru: 'Продавец' },
  'header.id': { en: 'Id', ru: 'Идентификатор' },

  'runs.started': { en: 'Started run {run}.', ru: 'Замер {run} начат.' },
  'runs.paused': {
    en: 'Run {run} is paused. Pages in flight will finish. `zamer resume {run}` lifts the pause.',
    ru: 'Замер {run} на паузе. Уже запрошенные страницы будут дочитаны. Продолжить: `zamer resume {run}`.',
  },
  'runs.cancelled': {
    en: 'Run {run} is cancelled. `zamer report --run {run}` gives what it has.',
    ru: 'Замер {run} отменён. Готовые результаты выдаст `zamer report --run {run}`.',
  },
  'runs.resumed': { en: 'Run {run} is resumed.', ru: 'Замер {run} продолжается.' },
  'runs.reopened': {
    en: 'Run {run}: reopened {articulums, plural, one {# part number} other {# part numbers}} and {cards, plural, one {# card} other {# cards}}.',
    ru: 'Замер {run}: будут повторены {articulums, plural, one {# артикул} few {# артикула} many {# артикулов} other {# артикула}} и {cards, plural, one {# карточка} few {# карточки} many {# карточек} other {# карточки}}.',
  },
  'runs.still_paused': {
    en: 'The run is paused. `zamer resume {run}` lifts the pause.',
    ru: 'Замер на паузе. Продолжить: `zamer resume {run}`.',
  },
  'runs.no_worker': {
    en: 'No worker is running. `zamer resume {run} --wait` does the work here.',
    ru: 'Ни один обработчик не запущен. Выполнить работу здесь: `zamer resume {run} --wait`.',
  },
  'runs.no_worker_yet': {
    en: 'No worker is running yet. `zamer worker all` starts every kind in one process.',
    ru: 'Обработчики пока не запущены. Запустить все в одном процессе: `zamer worker all`.',
  },
  'runs.out_needs_waiting': {
    en: '--out needs the command to wait. Leave out --no-wait, or run `zamer report` later.',
    ru: 'Для --out команда должна дождаться конца. Уберите --no-wait или позже выполните `zamer report`.',
  },
  'runs.out_overwrites': {
    en: '--out {file} would overwrite the file that this command reads. Choose another name.',
    ru: '--out {file} затрёт файл, который читает эта команда. Выберите другое имя.',
  },
  'runs.set_aside': {
    en: 'Run {run} ({name}) is set aside. `zamer resume {run} --wait` finishes it.',
    ru: 'Замер {run} ({name}) отложен. Закончить его: `zamer resume {run} --wait`.',
  },
  'runs.running_too': {
    en: 'Run {run} ({name}) is running too, and shares the workers and the pace. `zamer pause {run}` stops that.',
    ru: 'Идёт также замер {run} ({name}), обработчики и темп у них общие. Приостановить его: `zamer pause {run}`.',
  },
  'runs.cannot_reach': {
    en: 'Cannot reach the site at {url} ({cause}). Check the network and AVITO_BASE_URL',
    ru: 'Нет связи с сайтом {url} ({cause}). Проверьте сеть и AVITO_BASE_URL',
  },
  'runs.full_report': {
    en: '`zamer report --out report.xlsx` writes the full report.',
    ru: 'Полный отчёт запишет `zamer report --out report.xlsx`.',
  },
  'runs.some_failed': {
    en: 'Some work failed. `zamer retry {run} --wait` tries it again.',
    ru: 'Часть работы не удалась. Повторить: `zamer retry {run} --wait`.',
  },
  'runs.dashboard_stays': {
    en: 'The dashboard stays at {url} until you press Ctrl-C.',
    ru: 'Панель открыта по адресу {url}, пока вы не нажмёте Ctrl-C.',
  },

  'forecast.parts': {
    en: '{n, plural, one {# part number} other {# part numbers}}',
    ru: '{n, plural, one {# артикул} few {# артикула} many {# артикулов} other {# артикула}}',
  },
  'forecast.starting': { en: 'Run {run}: {work}', ru: 'Замер {run}: {work}' },
  'forecast.resuming': { en: 'Resuming run {run}: {work} left', ru: 'Замер {run} продолжается, осталось: {work}' },
  'forecast.direct': { en: 'on the direct connection', ru: 'напрямую' },
  'forecast.proxies': { en: 'through {n, plural, one {# proxy} other {# proxies}}', ru: 'через {n, number} прокси' },
  'forecast.refilter': {
    en: '{head}, from the searches of run {source}. A later `zamer reparse` follows these verdicts.',
    ru: '{head}, по выдаче замера {source}. Следующий `zamer reparse` будет исходить из этого отбора.',
  },
  'forecast.unlimited': { en: '{head}, {way}, with no limit on the pace.', ru: '{head}, {way}, темп не ограничен.' },
  'forecast.timed': {
    en: '{head}, about {time} at {pace, number} requests a minute {way}.',
    ru: '{head}, примерно {time}, {way}; запросов в минуту: {pace, number}.',
  },

  'results.more': { en: '… and {n, number} more', ru: '… и ещё {n, number}' },
  'results.unverified': {
    en: '* Some prices are from the search results: their cards were not read.',
    ru: '* Часть цен взята из выдачи: карточки не прочитаны.',
  },
  'results.unconfirmed': {
    en: '? The minimum is not confirmed: nothing shows the cheapest offer to be genuine.',
    ru: '? Минимальная цена не подтверждена: неизвестно, оригинал ли самое дешёвое предложение.',
  },
  'results.incomplete': {
    en: '{n, plural, one {# incomplete search} other {# incomplete searches}}',
    ru: '{n, plural, one {# неполный поиск} few {# неполных поиска} many {# неполных поисков} other {# неполных поиска}}',
  },
  'results.cards_failed': {
    en: '{n, plural, one {# card} other {# cards}} failed',
    ru: 'не прочитано карточек: {n, number}',
  },
  'results.tokens': {
    en: '{n, plural, one {# LLM token} other {# LLM tokens}}',
    ru: '{n, plural, one {# токен} few {# токена} many {# токенов} other {# токена}} нейросети',
  },
  'results.totals': { en: 'Run {run}: {totals}.', ru: 'Замер {run}: {totals}.' },
  'results.recent_cards': {
    en: 'Not read again: {n, plural, one {# card} other {# cards}} read within the last {hours, number} h. Lower MIN_REPARSE_INTERVAL_HOURS to read them now.',
    ru: 'Не перечитано карточек: {n, number}, они прочитаны за последние {hours, number} ч. Чтобы прочитать их сейчас, уменьшите MIN_REPARSE_INTERVAL_HOURS.',
  },
  'results.not_observed': {
    en: 'The figures of {n, plural, one {# part} other {# parts}} are from earlier work, and the report gives their dates.',
    ru: 'Деталей с цифрами из прежних замеров: {n, number}. Их даты указаны в отчёте.',
  },

  'reparse.no_item_ids': {
    en: '{file} holds no item id. Write one id or listing address a line.',
    ru: 'В файле {file} нет номеров объявлений. Пишите по одному номеру или ссылке в строке.',
  },
  'reparse.list_or_items': {
    en: 'Give either a list of part numbers or --items, not both. --in-stock and --best do not go with --items either.',
    ru: 'Укажите либо список артикулов, либо --items. --in-stock и --best с --items тоже не сочетаются.',
  },
  'reparse.left_out': {
    en: 'Left out {n, plural, one {# number} other {# numbers}} never measured ({some}). `zamer run` searches for them.',
    ru: 'Пропущено артикулов, которые ещё не измерялись: {n, number} ({some}). Их найдёт `zamer run`.',
  },

  'check.no_number': { en: 'That is no part number. {note}', ru: 'Это не артикул. {note}' },
  'check.started': { en: 'Checking now, as run {run}.', ru: 'Идёт проверка, замер {run}.' },
  'check.takes': {
    en: 'Checking now, as run {run}: about {time}.',
    ru: 'Идёт проверка, замер {run}: примерно {time}.',
  },

  'part.label': {
    en: '{label, select, offers {Offers} prices {Prices} confirmed {Confirmed} in_stock {In stock} margin {Margin} net {After fees} certainty {How sure} cost {Cost} offer {Supplier} own {Your price} demand {Demand} other {Cheapest}}',
    ru: '{label, select, offers {Предложения} prices {Цены} confirmed {Подтверждено} in_stock {В наличии} margin {Маржа} net {С расходами} certainty {Надёжность} cost {Закупка} offer {Поставщик} own {Ваша цена} demand {Спрос} other {Дешевле всех}}',
  },
  'part.offers': {
    en: '{offers, number} from {sellers, plural, one {# seller} other {# sellers}}, {confirmed, number} confirmed (searched {age} ago)',
    ru: '{offers, number}, продавцов: {sellers, number}, подтверждено: {confirmed, number} (поиск {age} назад)',
  },
  'part.prices': { en: 'from {min}, median {median} ({source})', ru: 'от {min}, медиана {median} ({source})' },
  'part.from_cards': { en: 'cards read {age} ago', ru: 'карточки прочитаны {age} назад' },
  'part.from_search': { en: 'as searched {age} ago', ru: 'по выдаче {age} назад' },
  'part.confirmed': { en: 'from {min}, median {median}', ru: 'от {min}, медиана {median}' },
  'part.from': { en: 'from {min}', ru: 'от {min}' },
  'part.margin': {
    en: '{margin}: the market price of {market} less your cost of {cost}',
    ru: '{margin}: рыночная цена {market} минус закупка {cost}',
  },
  'part.net': {
    en: '{margin}: that less {fees} of fees and delivery',
    ru: '{margin}: маржа минус {fees} комиссии и доставки',
  },
  'part.own': { en: '{price}, number {rank} from the cheapest', ru: '{price}, место по цене: {rank}' },
  'part.demand': {
    en: '{views, plural, one {# view} other {# views}} a day, over {covered, number} of {offers, plural, one {# offer} other {# offers}} (from {from} ago to {to} ago)',
    ru: '{views, plural, one {# просмотр} few {# просмотра} many {# просмотров} other {# просмотра}} в день, учтено предложений: {covered, number} из {offers, number} (первое чтение {from} назад, последнее {to} назад)',
  },
  'part.views_today': {
    en: '{views, plural, one {# view} other {# views}} on the day of the reading, {age} ago; a rate needs a second reading',
    ru: '{views, plural, one {# просмотр} few {# просмотра} many {# просмотров} other {# просмотра}} в день чтения, {age} назад; для темпа нужно второе чтение',
  },

  'correct.bad_item': {
    en: '“{item}” is neither an item id nor a listing’s address. `zamer explain NUMBER` shows the addresses.',
    ru: '«{item}» не похоже ни на номер объявления, ни на ссылку. Ссылки покажет `zamer explain АРТИКУЛ`.',
  },
  'correct.seller_verdicts': {
    en: 'A seller takes block, trust or clear.',
    ru: 'Для продавца возможны block, trust и clear.',
  },
  'correct.verdict': {
    en: '{verdict, select, keep {kept} reject {rejected} block {blocked} other {trusted}}',
    ru: '{verdict, select, keep {оригинал} reject {отклонено} block {в чёрном списке} other {доверенный}}',
  },
  'correct.done': {
    en: 'Listing {item} is {verdict, select, keep {kept} reject {rejected} other {left to the filter again}} for {number}, now and in every later run.',
    ru: 'Объявление {item} {verdict, select, keep {оставлено} reject {отклонено} other {снова оценивает фильтр}} для артикула {number}, сейчас и во всех следующих замерах.',
  },
  'correct.seller_done': {
    en: '{seller} is {verdict, select, block {blocked} trust {trusted} other {left to the filter again}}, which bears on {parts, plural, one {# part} other {# parts}} so far.',
    ru: 'Продавец {seller} {verdict, select, block {в чёрном списке} trust {теперь доверенный} other {снова на общих основаниях}}. Затронуто деталей: {parts, number}.',
  },
  'correct.card_later': {
    en: 'Run {run} will read the cards that are now wanted.',
    ru: 'Нужные теперь карточки прочитает замер {run}.',
  },
  'correct.none': {
    en: 'There is no correction. `zamer correct NUMBER ITEM keep` or `reject` makes one.',
    ru: 'Исправлений нет. Их вносит `zamer correct АРТИКУЛ ОБЪЯВЛЕНИЕ keep` или `reject`.',
  },

  'explain.mark': {
    en: '{verdict, select, kept {KEPT} rejected {rejected} other {unjudged}}',
    ru: '{verdict, select, kept {ПРИНЯТО} rejected {отсеяно} other {ждёт}}',
  },
  'explain.grounds': {
    en: '{confirmed, select, true {Confirmed} other {Not confirmed}}: {grounds}',
    ru: '{confirmed, select, true {Подтверждено} other {Не подтверждено}}: {grounds}',
  },
  'explain.set': { en: 'A set of {n}, at {price} ₽ a piece', ru: 'Комплект из {n} шт., по {price} ₽ за штуку' },
  'explain.not_found': {
    en: '{number} is not in {run, select, none {any run} other {run {run}}}. Check its spelling, or measure it with `zamer check`.',
    ru: 'Артикула {number} нет {run, select, none {ни в одном замере} other {в замере {run}}}. Проверьте написание или измерьте его: `zamer check`.',
  },
  'explain.head': { en: '{number} in run {run}: {outcome}', ru: '{number} в замере {run}: {outcome}' },
  'explain.counts': {
    en: '{offers, plural, one {# offer} other {# offers}} among {found, plural, one {# listing} other {# listings}}',
    ru: '{offers, plural, one {# предложение} few {# предложения} many {# предложений} other {# предложения}}, найдено объявлений: {found, number}',
  },
  'explain.prices': { en: '{counts}, from {min} ₽, median {median} ₽', ru: '{counts}, от {min} ₽, медиана {median} ₽' },

  'report.wrote': { en: 'Wrote {file}.', ru: 'Записан файл {file}.' },
  'report.wrote_parts': {
    en: 'Wrote {file} ({n, plural, one {# part number} other {# part numbers}}).',
    ru: 'Записан файл {file} ({n, plural, one {# артикул} few {# артикула} many {# артикулов} other {# артикула}}).',
  },
  'report.format_disagrees': {
    en: '--format {format} disagrees with {file}. Leave out --format.',
    ru: '--format {format} не соответствует файлу {file}. Уберите --format.',
  },
  'report.workbook_needs_file': {
    en: 'A workbook cannot be shown here. Add --out report.xlsx.',
    ru: 'Книгу Excel нельзя вывести на экран. Добавьте --out report.xlsx.',
  },
  'report.unfinished': {
    en: 'Run {run} is {status}: {finished, number} of {n, plural, one {# part number} other {# part numbers}} finished.',
    ru: 'Замер {run} {status, select, running {ещё идёт} paused {на паузе} other {отменён}}: готово {finished, number} из {n, number}.',
  },

  'prune.no_terminal': {
    en: 'Nothing was deleted, as there is no terminal to ask at. Add --yes to go ahead.',
    ru: 'Ничего не удалено: нет терминала, чтобы спросить подтверждение. Добавьте --yes.',
  },
  'prune.question': { en: 'Go ahead? [y/N]', ru: 'Удалить? [д/Н]' },
  'prune.nothing_old': {
    en: 'No run is old enough to delete. See --older-than and --keep.',
    ru: 'Достаточно старых замеров нет. См. --older-than и --keep.',
  },
  'prune.deletes': {
    en: 'This deletes {n, plural, one {# run} other {# runs}} for good, with the searches and cards that nothing else needs:',
    ru: 'Будет безвозвратно удалено замеров: {n, number}, вместе с выдачей и карточками, которые больше нигде не нужны:',
  },
  'prune.loses': {
    en: 'No other run has {n, plural, one {# part number} other {# part numbers}} of theirs, which `zamer reparse` will then leave out.',
    ru: 'Артикулов, которых нет в других замерах: {n, number}. `zamer reparse` перестанет их читать.',
  },
  'prune.declined': { en: 'Nothing was deleted.', ru: 'Ничего не удалено.' },
  'prune.done': {
    en: 'Deleted {n, plural, one {# run} other {# runs}}. Freed {searches, plural, one {# search} other {# searches}}, {readings, plural, one {# card reading} other {# card readings}} and {reviews, plural, one {# cached review} other {# cached reviews}}.',
    ru: 'Удалено замеров: {n, number}; поисков: {searches, number}; чтений карточек: {readings, number}; ответов нейросети: {reviews, number}.',
  },

  'schedule.run_needs_list': {
    en: 'A scheduled run needs a list: zamer schedule add run LIST --every 1w',
    ru: 'Замеру по расписанию нужен список: zamer schedule add run СПИСОК --every 1w',
  },
  'schedule.prune_needs_age': {
    en: 'A scheduled prune needs an age, and no list: zamer schedule add prune --every 1w --older-than 90d',
    ru: 'Очистке по расписанию нужен срок и не нужен список: zamer schedule add prune --every 1w --older-than 90d',
  },
  'schedule.added': {
    en: 'Schedule {id}: {kind, select, prune {a prune of runs older than} other {a {kind} of}} {name} every {every}, first at {first}.',
    ru: 'Расписание {id}: {kind, select, prune {удаление замеров старше} run {замер} other {повторное чтение:}} {name}, период {every}, первый запуск {first}.',
  },
  'schedule.no_worker': {
    en: 'Schedules fire only while a standing worker runs. `zamer worker all` starts one.',
    ru: 'Расписания работают, только пока запущен обработчик: `zamer worker all`.',
  },
  'schedule.none': {
    en: 'There is no schedule. Add one with `zamer schedule add reparse --every 1d`.',
    ru: 'Расписаний нет. Добавить: `zamer schedule add reparse --every 1d`.',
  },
  'schedule.skipped': {
    en: 'Schedule {id} skipped its last turn: {problem}',
    ru: 'Расписание {id} пропустило последний запуск: {problem}',
  },
  'schedule.removed': { en: 'Removed schedule {id}.', ru: 'Расписание {id} удалено.' },
  'demo.made_up': {
    en: 'Demo: the marketplace is a sandbox on this machine, and every listing, seller and price is made up.',
    ru: 'Демонстрация: площадка работает на этом компьютере, все объявления, продавцы и цены вымышлены.',
  },
  'demo.fortnight': {
    en: 'Living through a made-up fortnight: day {day} of {days}.',
    ru: 'Проживаем две вымышленные недели: день {day} из {days}.',
  },
  'demo.ended': {
    en: 'These figures are made up. `zamer run LIST` measures your own numbers.',
    ru: 'Эти цифры вымышлены. Свои артикулы измеряет `zamer run СПИСОК`.',
  },
} as const satisfies Catalog;
