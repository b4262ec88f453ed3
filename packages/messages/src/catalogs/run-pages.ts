import type { Catalog } from '../language.ts';

export const runPages = {
  'run.number': { en: 'Run {run}', ru: 'Замер {run}' },
  'run.name': {
    en: '{name, select, everything {All parts} few_offers {Parts with few offers} in_stock {Parts in stock} best_margins {The highest margins} other {{name}}}',
    ru: '{name, select, everything {Все детали} few_offers {Детали с малым числом предложений} in_stock {Детали в наличии} best_margins {Самая высокая маржа} other {{name}}}',
  },
  'run.kind': {
    en: '{kind, select, full {Full search} reparse {Reparse} refilter {Refilter} watch {Watching} prune {Deleting old runs} other {Check}}',
    ru: '{kind, select, full {Полный поиск} reparse {Повторное чтение} refilter {Повторный отбор} watch {Наблюдение} prune {Удаление старых замеров} other {Проверка}}',
  },
  'run.status': {
    en: '{status, select, running {Running} paused {Paused} cancelled {Cancelled} other {Finished}}',
    ru: '{status, select, running {Идёт} paused {На паузе} cancelled {Отменён} other {Завершён}}',
  },
  'run.now': {
    en: 'Run {run} {status, select, running {is running} paused {is paused} cancelled {is cancelled} retried {is trying its failed work again} other {has finished}}.',
    ru: 'Замер {run} {status, select, running {идёт} paused {на паузе} cancelled {отменён} retried {повторяет то, что не удалось} other {завершён}}.',
  },
  'run.progress': { en: 'Progress', ru: 'Ход работы' },
  'run.parts_done': {
    en: '{done, number} of {total, plural, one {# part number} other {# part numbers}}',
    ru: 'Готово артикулов: {done, number} из {total, number}',
  },
  'run.cards_done': {
    en: '{done, number} of {total, plural, one {# card} other {# cards}}',
    ru: 'Готово карточек: {done, number} из {total, number}',
  },
  'run.action': {
    en: '{action, select, pause {Pause} resume {Resume} retry {Retry {n, number} failed} other {Cancel run}}',
    ru: '{action, select, pause {Пауза} resume {Продолжить} retry {Повторить неудачные: {n, number}} other {Отменить замер}}',
  },
  'run.cancel_question': {
    en: 'Cancel run {run}? Its results so far are kept, but it cannot be resumed.',
    ru: 'Отменить замер {run}? Готовые результаты сохранятся, но продолжить его будет нельзя.',
  },
  'run.refilter': { en: 'Judge again', ru: 'Отобрать заново' },
  'run.refilter_question': {
    en: 'Judge these listings again under the present settings, as a new run? It makes no search, and reads only the cards that it lacks.',
    ru: 'Отобрать эти объявления заново по нынешним настройкам, отдельным замером? Поиска не будет, прочитаются только недостающие карточки.',
  },
  'run.results': { en: 'Results and reports', ru: 'Результаты и отчёты' },
  'run.incomplete': { en: 'Incomplete searches', ru: 'Неполный поиск' },
  'run.legend': {
    en: 'The minimum links to the cheapest offer. A figure under a price is its change since the time before.',
    ru: 'Минимум ведёт к самому дешёвому предложению. Число под ценой — её изменение с прошлого раза.',
  },
  'run.download_whole': { en: 'The whole run.', ru: 'Весь замер.' },
  'run.download_so_far': { en: 'It has the results so far.', ru: 'В отчёт войдёт то, что уже готово.' },
  'run.items': { en: 'Listings read by id', ru: 'Объявления, прочитанные по номеру' },
  'run.all_items': { en: 'See all {n, number}', ru: 'Показать все: {n, number}' },
  'run.no_items': {
    en: 'This run has no listing outside its part numbers.',
    ru: 'В этом замере нет объявлений, не относящихся к его артикулам.',
  },
  'run.left_out': { en: 'Left out of the list', ru: 'Не вошло из списка' },
  'run.none_title': { en: 'No runs yet', ru: 'Замеров пока нет' },
  'run.none': {
    en: 'A run is one measurement of a list of part numbers.',
    ru: 'Замер — это одно измерение списка артикулов.',
  },
  'run.unknown': {
    en: 'There is no run {run}. It may have been pruned.',
    ru: 'Замера {run} нет. Возможно, он удалён как старый.',
  },
  'run.no_row': { en: 'Run {run} has no row {position}.', ru: 'В замере {run} нет строки {position}.' },

  'starting.title': { en: 'How to measure', ru: 'Как измерять' },
  'starting.what_label': { en: 'What to do', ru: 'Что сделать' },
  'starting.what': {
    en: '{what, select, full {Search for offers} other {Only read known cards again}}',
    ru: '{what, select, full {Найти предложения} other {Только перечитать известные карточки}}',
  },
  'starting.never_measured': {
    en: 'None of these numbers has been measured, so there are no cards to read again.',
    ru: 'Ни один из этих артикулов ещё не измерен, поэтому перечитывать нечего.',
  },
  'starting.reuse': { en: 'Earlier results', ru: 'Прежние результаты' },
  'starting.reuse_days': {
    en: '{n, plural, =0 {Read all afresh} one {Take if under a day old} other {Take if under # days old}}',
    ru: '{n, plural, =0 {Читать всё заново} one {Брать, если не старше # дня} few {Брать, если не старше # дней} other {Брать, если не старше # дней}}',
  },
  'starting.cards': { en: 'Cards', ru: 'Карточки' },
  'starting.which_cards': {
    en: '{which, select, all {All: prices and demand} cheapest {The cheapest: prices only} none {None: unverified prices} other {As in the settings}}',
    ru: '{which, select, all {Все: цены и спрос} cheapest {Самые дешёвые: только цены} none {Не читать: цены из выдачи} other {Как в настройках}}',
  },
  'starting.priority': { en: 'Priority', ru: 'Приоритет' },
  'starting.which_priority': {
    en: '{priority, select, high {High} low {Low} other {Normal}}',
    ru: '{priority, select, high {Высокий} low {Низкий} other {Обычный}}',
  },
  'starting.every': { en: 'Repeat', ru: 'Повторять' },
  'starting.every_days': {
    en: '{n, plural, =0 {Do not repeat} =1 {Every day} other {Every # days}}',
    ru: '{n, plural, =0 {Не повторять} =1 {Каждый день} one {Раз в # день} few {Раз в # дня} other {Раз в # дней}}',
  },
  'starting.recount': { en: 'Count again', ru: 'Пересчитать' },
  'starting.saving': {
    en: '{numbers, plural, one {# number was} other {# numbers were}} measured in the last {days, plural, one {day} other {# days}}. Taking those results would save about {requests, plural, one {# request} other {# requests}}.',
    ru: 'За {days, plural, one {# день} few {# дня} many {# дней} other {# дня}} уже измерено артикулов: {numbers, number}. Если взять эти результаты, получится сэкономить примерно {requests, plural, one {# запрос} few {# запроса} many {# запросов} other {# запроса}}.',
  },
  'starting.take_saving': { en: 'Take them', ru: 'Взять их' },
  'starting.parts': { en: 'Parts', ru: 'Деталей' },
  'starting.requests': { en: 'Requests', ru: 'Запросов' },
  'starting.started': {
    en: 'Run {run} has started{every, plural, =0 {} =1 {, and will repeat every day} other {, and will repeat every # days}}.',
    ru: 'Замер {run} начат{every, plural, =0 {} =1 { и будет повторяться каждый день} one { и будет повторяться раз в # день} few { и будет повторяться раз в # дня} other { и будет повторяться раз в # дней}}.',
  },

  'reparse.title': { en: 'Refresh prices and demand', ru: 'Обновить цены и спрос' },
  'reparse.lead': {
    en: 'This reads the cards of known offers again. Two readings give the views a day. It finds no new adverts: for those, upload the list again.',
    ru: 'Карточки известных предложений будут прочитаны заново. Два чтения дают просмотры в день. Новые объявления так не найти: для этого загрузите список ещё раз.',
  },
  'reparse.parts': { en: 'Which parts', ru: 'Какие детали' },
  'reparse.which': {
    en: '{which, select, few {Those with few offers and unread cards} stock {Those that you have in stock} best {Those with the highest margins} other {All parts}}',
    ru: '{which, select, few {Где мало предложений и не прочитаны карточки} stock {Которые есть у вас в наличии} best {С самой высокой маржой} other {Все детали}}',
  },
  'reparse.how_many': { en: 'How many', ru: 'Сколько' },
  'reparse.start': { en: 'Read the cards', ru: 'Прочитать карточки' },
  'reparse.nothing': { en: 'There is nothing to read', ru: 'Читать нечего' },
  'reparse.no_few': {
    en: 'Every part with few offers has had its cards read.',
    ru: 'Карточки всех деталей с малым числом предложений уже прочитаны.',
  },

  'schedules.lead': {
    en: 'Work that repeats by itself while Zamer is running.',
    ru: 'Работа, которая повторяется сама, пока Zamer запущен.',
  },
  'schedules.number': { en: 'Schedule {id}', ru: 'Расписание {id}' },
  'schedules.none': {
    en: 'There is no schedule. A daily refresh keeps demand up to date.',
    ru: 'Расписаний нет. Ежедневное обновление поддерживает данные о спросе.',
  },
  'schedules.add_list': { en: 'Repeat a list', ru: 'Повторять список' },
  'schedules.add_reparse': { en: 'Refresh every day', ru: 'Обновлять каждый день' },
  'schedules.skipped': { en: 'it skipped its last turn: {problem}', ru: 'последний запуск пропущен: {problem}' },
  'schedules.remove': { en: 'Remove', ru: 'Удалить' },
  'schedules.remove_question': {
    en: 'Remove schedule {id}? Its runs stay.',
    ru: 'Удалить расписание {id}? Его замеры останутся.',
  },
  'schedules.prune_title': { en: 'Deleting old runs', ru: 'Удаление старых замеров' },
  'schedules.prune_lead': {
    en: 'Nothing is deleted unless you ask. Old runs go with their points in the history, and a part that only they measured loses its figures. Your corrections stay.',
    ru: 'Без вашей просьбы ничего не удаляется. Старые замеры уходят вместе со своими точками в истории, а детали, измеренные только в них, остаются без данных. Ваши исправления сохраняются.',
  },
  'schedules.prune_days': { en: 'Older than, days', ru: 'Старше, дней' },
  'schedules.prune_add': { en: 'Delete now and every week', ru: 'Удалять сейчас и каждую неделю' },
  'schedules.prune_question': {
    en: 'Delete the older runs for good, now and every week?',
    ru: 'Безвозвратно удалять более старые замеры, сейчас и каждую неделю?',
  },
  'schedules.prune_added': {
    en: 'Runs older than {days, plural, one {# day} other {# days}} will be deleted every week.',
    ru: 'Замеры старше {days, plural, one {# дня} few {# дней} many {# дней} other {# дней}} будут удаляться каждую неделю.',
  },

  'fleet.time_left': { en: 'Time left', ru: 'Осталось' },
  'fleet.pace': { en: 'Requests a minute', ru: 'Запросов в минуту' },
  'fleet.no_limit': { en: 'no limit', ru: 'без предела' },
  'fleet.limit': {
    en: 'limit {n, number}{throttled, select, true {, lowered at the site’s request} other {}}',
    ru: 'предел {n, number}{throttled, select, true {, снижен по просьбе сайта} other {}}',
  },
  'fleet.search_pages': { en: 'Search pages', ru: 'Страниц выдачи' },
  'fleet.cards': { en: 'Cards read', ru: 'Прочитано карточек' },
  'fleet.cards_note': {
    en: '{carried, number} from earlier work, {pending, number} waiting, {error, number} failed',
    ru: 'из прежних замеров: {carried, number}, ждут: {pending, number}, ошибок: {error, number}',
  },
  'fleet.tokens': { en: 'LLM tokens', ru: 'Токенов нейросети' },
  'fleet.of': { en: 'of {n, number}', ru: 'из {n, number}' },
  'fleet.funnel': { en: 'Part numbers by step and outcome', ru: 'Артикулы по шагам и итогам' },
  'fleet.step': {
    en: '{state, select, NEW {Not started} CATALOG_PARSING {Searching} CATALOG_PARSED {Waiting to be judged} VALIDATING {Under LLM review} VALIDATED {Waiting for cards} other {Reading cards}}',
    ru: '{state, select, NEW {Не начаты} CATALOG_PARSING {Идёт поиск} CATALOG_PARSED {Ждут отбора} VALIDATING {Проверяет нейросеть} VALIDATED {Ждут карточек} other {Читаются карточки}}',
  },
  'fleet.pool': { en: 'Proxy pool', ru: 'Прокси' },
  'fleet.direct': {
    en: 'There are no proxies, so Zamer uses the direct connection. It is {state, select, trial {on trial} live {live} other {not available now}}.',
    ru: 'Прокси нет, поэтому Zamer работает напрямую. Соединение {state, select, trial {на испытании} live {работает} other {сейчас недоступно}}.',
  },
  'fleet.live': { en: 'Live', ru: 'Работают' },
  'fleet.on_trial': { en: 'On trial', ru: 'На испытании' },
  'fleet.in_flight': { en: 'Requests in flight', ru: 'Запросов в пути' },
  'fleet.unchecked': { en: 'Not checked lately', ru: 'Давно не проверялись' },
  'fleet.silent': { en: 'Not answering', ru: 'Не отвечают' },
  'fleet.resting': { en: 'Resting', ru: 'Отдыхают' },
  'fleet.resting_note': {
    en: '{blocked, number} blocked, {challenged, number} at a captcha',
    ru: 'заблокировано: {blocked, number}, на капче: {challenged, number}',
  },
  'fleet.disabled': { en: 'Disabled', ru: 'Отключены' },
  'fleet.see_proxies': { en: 'See the proxies', ru: 'Перейти к прокси' },
  'fleet.process': { en: 'Process, and its jobs at once', ru: 'Процесс и число его одновременных заданий' },
  'fleet.role': {
    en: '{role, select, catalog {catalog} card {card} validation {validation} proxy {proxy} other {{role}}} {slots}',
    ru: '{role, select, catalog {поиск} card {карточки} validation {отбор} proxy {прокси} other {{role}}}: {slots}',
  },
  'fleet.up_for': { en: 'Up for', ru: 'Работает' },
  'fleet.workers': {
    en: '{n, plural, =0 {No live worker} one {# live worker} other {# live workers}}',
    ru: '{n, plural, =0 {Обработчики не запущены} one {Работает # обработчик} few {Работают # обработчика} other {Работают # обработчиков}}',
  },
  'fleet.no_workers': { en: 'runs wait until one starts', ru: 'замеры ждут, пока они не появятся' },
  'fleet.other_runs': { en: 'Other unfinished runs', ru: 'Другие незаконченные замеры' },

  'incident.kind': {
    en: '{kind, select, challenge {Captcha} other {Page not recognised}}',
    ru: '{kind, select, challenge {Капча} other {Страница не распознана}}',
  },
  'incident.lead': {
    en: 'Captchas, and pages that Zamer could not read. The latest {n, number} are kept.',
    ru: 'Капчи и страницы, которые Zamer не смог прочитать. Хранятся последние {n, number}.',
  },
  'incident.technical': { en: 'For a developer', ru: 'Для разработчика' },
  'incident.what': { en: 'What happened', ru: 'Что случилось' },
  'incident.address': { en: 'Address', ru: 'Адрес' },
  'incident.status': { en: 'HTTP status', ru: 'Код HTTP' },
  'incident.exit': {
    en: '{exit, select, direct {direct connection} other {through {exit}}}',
    ru: '{exit, select, direct {напрямую} other {через {exit}}}',
  },
  'incident.none_title': { en: 'No incidents', ru: 'Сбоев нет' },
  'incident.none': {
    en: 'The site has shown no captcha, and no page that Zamer did not recognise.',
    ru: 'Сайт не показывал ни капчи, ни страниц, которые Zamer не распознал.',
  },
  'incident.unknown': {
    en: 'There is no incident {id}. Only the latest ones are kept.',
    ru: 'Записи о сбое {id} нет. Хранятся только последние.',
  },
  'incident.captcha_advice': {
    en: 'The site wants a person to answer. Until one does, this exit rests and the others go on. Nothing is lost.',
    ru: 'Сайт просит ответа от человека. Пока его нет, этот выход отдыхает, а остальные работают. Ничего не потеряно.',
  },
  'incident.markup_advice': {
    en: 'One such page is tried again by itself. If they keep coming, check the site. A failed check means that its markup has changed and Zamer needs an update; the saved page shows what came.',
    ru: 'Одна такая страница запрашивается повторно сама. Если они идут подряд, проверьте сайт. Неудачная проверка значит, что изменилась вёрстка и Zamer нужно обновить; сохранённая страница покажет, что пришло.',
  },
  'incident.as_text': { en: 'The saved page as text', ru: 'Сохранённая страница текстом' },
  'incident.download': { en: 'Download it', ru: 'Скачать её' },

  'site_check.title': { en: 'Site check', ru: 'Проверка сайта' },
  'site_check.start': { en: 'Check the site', ru: 'Проверить сайт' },
  'site_check.what': { en: 'What was checked', ru: 'Что проверялось' },
  'site_check.found': { en: 'What was found', ru: 'Что выяснилось' },
  'site_check.name': {
    en: '{check, select, postgres {Database} redis {Queues} proxies {Proxies} browser {Browser} sandbox {Browser’s sandbox} search {Search page} other {Listing’s page}}',
    ru: '{check, select, postgres {База данных} redis {Очереди} proxies {Прокси} browser {Браузер} sandbox {Песочница браузера} search {Страница выдачи} other {Карточка}}',
  },
  'site_check.level': {
    en: '{level, select, ok {Well} warning {Warning} other {Failed}}',
    ru: '{level, select, ok {В порядке} warning {Замечание} other {Сбой}}',
  },
  'site_check.fields': {
    en: 'Fields read: {n, number} of {of, number}',
    ru: 'Прочитано полей: {n, number} из {of, number}',
  },
  'site_check.well': { en: 'Zamer can read the site.', ru: 'Zamer может читать сайт.' },
  'site_check.unwell': {
    en: 'A check failed. The table says what to do.',
    ru: 'Проверка не пройдена. Что делать, сказано в таблице.',
  },
  'starting.each_repeat': { en: 'each repeat ≈ {n, number}', ru: 'каждый повтор ≈ {n, number}' },
} as const satisfies Catalog;
