import type { Catalog } from '../language.ts';

export const runs = {
  'migration.step': {
    en: 'Upgrading the database: step {step} of {steps}. A large one takes minutes, and stopping is safe.',
    ru: 'Обновление базы данных: шаг {step} из {steps}. Большая база обновляется несколько минут; прерывать безопасно.',
  },
  'job.failed': { en: 'Every attempt failed: {detail}', ru: 'Все попытки исчерпаны: {detail}' },

  'runs.none': {
    en: 'There is no run yet. Start one with `zamer run LIST`.',
    ru: 'Замеров пока нет. Начните первый: `zamer run СПИСОК`.',
  },
  'runs.unknown': {
    en: 'There is no run {run}. `zamer runs` lists them.',
    ru: 'Замера {run} нет. Список замеров: `zamer runs`.',
  },
  'runs.ended': {
    en: 'Run {run} is {status, select, cancelled {cancelled} other {finished}}, so there is nothing to {action}. {advice}',
    ru: 'Замер {run} {status, select, cancelled {отменён} other {завершён}}, поэтому {action, select, pause {приостанавливать} resume {продолжать} other {отменять}} нечего. {advice}',
  },
  'runs.try_other': {
    en: 'Run {run} is {status}: try `zamer {action} {run}`.',
    ru: 'Замер {run} {status, select, paused {на паузе} other {идёт}}: попробуйте `zamer {action} {run}`.',
  },
  'runs.see_all': { en: 'See `zamer runs`.', ru: 'Список замеров: `zamer runs`.' },
  'runs.budget_spent': {
    en: 'Run {run} has spent {tokens, plural, one {# token} other {# tokens}}. Set AI_TOKEN_BUDGET above that, or to 0 for no limit.',
    ru: 'Замер {run} потратил {tokens, plural, one {# токен} few {# токена} many {# токенов} other {# токена}}. Задайте AI_TOKEN_BUDGET больше этого или 0, чтобы снять предел.',
  },
  'runs.was_cancelled': {
    en: 'Run {run} was cancelled, so its work is not tried again. Start a new run of its list.',
    ru: 'Замер {run} отменён, поэтому повторить его работу нельзя. Запустите список заново.',
  },
  'runs.not_resumed': {
    en: 'Unfinished run {run} ({name}) had {what, select, list {another list} columns {other columns of brands or costs} site {other site settings} search {other search settings} filter {other filter settings} shop {other own shops or fees} options {another --reuse, --cards or --few} other {other card or LLM settings}}, so this is a new run.',
    ru: 'У незаконченного замера {run} ({name}) {what, select, list {другой список} columns {другие столбцы брендов или цен} site {другой адрес сайта} search {другие настройки поиска} filter {другие настройки отбора} shop {другие свои магазины или комиссии} options {другие --reuse, --cards или --few} other {другие настройки карточек или нейросети}}, поэтому начат новый.',
  },
  'refilter.unfinished': {
    en: 'Run {run} is {status}, and only a finished run can be judged again. See `zamer runs`.',
    ru: 'Замер {run} {status, select, running {ещё идёт} paused {на паузе} other {отменён}}, а повторный отбор возможен только для завершённого.',
  },

  'reparse.nothing_measured': {
    en: 'No part number has been measured yet, so there are no cards to read again. Start with `zamer run LIST`.',
    ru: 'Ни один артикул ещё не измерен, поэтому перечитывать нечего. Сначала запустите замер списка.',
  },
  'reparse.none_of_these': {
    en: 'None of these part numbers has been measured yet, so there are no cards to read again. Start with `zamer run LIST`. A list of item ids goes after --items.',
    ru: 'Ни один из этих артикулов ещё не измерен, поэтому перечитывать нечего. Сначала запустите замер списка. Номера объявлений указывают после --items.',
  },
  'reparse.none_in_stock': {
    en: 'No measured part is in stock. Run a list that has a column of stock first.',
    ru: 'Среди измеренных деталей нет ни одной в наличии. Сначала измерьте список со столбцом остатков.',
  },
  'reparse.no_margins': {
    en: 'No measured part has a margin yet. Run a list that has a column of costs first.',
    ru: 'Маржа пока не известна ни для одной детали. Сначала измерьте список со столбцом закупочных цен.',
  },
  'check.too_many': {
    en: 'A check takes at most {most, number} numbers, and this has {n, number}. Measure them as a list, with a high priority.',
    ru: 'Проверка принимает не больше {most, number} артикулов, а здесь их {n, number}. Измерьте их как список с высоким приоритетом.',
  },

  'schedule.too_often': {
    en: '--every is too short. Give a period such as 1d.',
    ru: 'Период слишком короткий. Укажите, например, 1d.',
  },
  'schedule.unknown': {
    en: 'There is no schedule {id}. `zamer schedule list` shows them.',
    ru: 'Расписания {id} нет. Список расписаний: `zamer schedule list`.',
  },
  'schedule.no_parts': { en: 'all its parts are removed', ru: 'все его детали удалены' },
  'schedule.still_busy': {
    en: 'its run {run} is still {status}',
    ru: 'его замер {run} ещё {status, select, paused {на паузе} other {идёт}}',
  },

  'parts.never_measured': {
    en: '{number} has not been measured. `zamer check {number}` measures it now.',
    ru: 'Артикул {number} ещё не измерен. Измерить сейчас: `zamer check {number}`.',
  },
  'parts.which_brand': {
    en: '{number} is a number of several brands ({brands}). Name one with --brand.',
    ru: 'Артикул {number} есть у нескольких брендов ({brands}). Укажите один в --brand.',
  },
  'correct.no_listing': {
    en: 'The latest search for {number} has no listing {item}. `zamer explain {number}` lists those that it has.',
    ru: 'В последнем поиске по артикулу {number} нет объявления {item}. Найденные объявления покажет `zamer explain {number}`.',
  },
  'correct.no_seller': {
    en: 'No measured part has an offer by “{seller}”. Give a whole name, an id or a profile link, or name one of the listings: zamer correct NUMBER ITEM block.',
    ru: 'Среди измеренных деталей нет предложений продавца «{seller}». Укажите имя целиком, id или ссылку на профиль либо одно из объявлений: zamer correct АРТИКУЛ ОБЪЯВЛЕНИЕ block.',
  },
  'correct.which_seller': {
    en: 'Several sellers are called “{seller}”. Name one by its id: {keys}.',
    ru: 'Имя «{seller}» носят несколько продавцов. Укажите одного по id: {keys}.',
  },

  'cost.requests': {
    en: '{parts, plural, one {# part} other {# parts}}, about {requests, plural, one {# request} other {# requests}}',
    ru: '{parts, plural, one {# деталь} few {# детали} many {# деталей} other {# детали}}, примерно {requests, plural, one {# запрос} few {# запроса} many {# запросов} other {# запроса}}',
  },
  'cost.with_time': { en: '{cost} and {time} at the present pace', ru: '{cost} и {time} при нынешнем темпе' },
  'cost.of_reparse': { en: 'The reparse takes {cost}.', ru: 'Повторное чтение: {cost}.' },
  'cost.each_time': { en: 'Each time it takes {cost}.', ru: 'Каждый запуск: {cost}.' },
  'cost.unknown_yet': {
    en: 'Nothing that it would read is measured yet, so for now it takes 0 requests.',
    ru: 'Читать пока нечего, поэтому сейчас оно не требует запросов.',
  },
  'cost.saving': {
    en: '{numbers, plural, one {# number was} other {# numbers were}} measured in the last {days, plural, one {day} other {# days}}: --reuse {days}d would save about {requests, plural, one {# request} other {# requests}}.',
    ru: 'За {days, plural, one {# день} few {# дня} many {# дней} other {# дня}} уже измерено артикулов: {numbers, number}. С --reuse {days}d замер сэкономит примерно {requests, plural, one {# запрос} few {# запроса} many {# запросов} other {# запроса}}.',
  },
} as const satisfies Catalog;
