import type { Catalog } from '../language.ts';

/** How a page puts a sentence that otherwise names a command or a flag, or quotes a library in English. See `forPage`. */
export const pageWordings = {
  'page:hold.run_paused': {
    en: 'this run is paused. Resume continues it from where it stopped',
    ru: 'замер на паузе. Кнопка «Продолжить» возобновит его с того же места',
  },
  'page:hold.token_budget': {
    en: 'the language model’s budget of {budget} tokens is spent. Raise it in the settings, and resume the run',
    ru: 'бюджет токенов нейросети ({budget}) исчерпан. Увеличьте его в настройках и продолжите замер',
  },
  'page:hold.blocked_with_captchas': {
    en: 'the site is answering with blocks or captchas. Answer the captchas',
    ru: 'сайт отвечает блокировками или капчами. Решите капчи',
  },
  'page:hold.markup': {
    en: 'pages are not recognised, so the markup may have changed. Check the site in the settings',
    ru: 'страницы не распознаются, возможно, изменилась вёрстка сайта. Запустите проверку сайта в настройках',
  },
  'page:hold.site_error': { en: 'the site fails through every exit', ru: 'сайт даёт сбой через все выходы' },
  'page:hold.unreachable': {
    en: 'the site cannot be reached. Check the connection to the internet',
    ru: 'не удаётся связаться с сайтом. Проверьте подключение к интернету',
  },
  'page:hold.captcha': {
    en: '{exits, select, direct {the direct connection} other {every usable proxy}} is resting after a captcha or a block',
    ru: '{exits, select, direct {прямое соединение отдыхает} other {все пригодные прокси отдыхают}} после капчи или блокировки',
  },
  'page:hold.pool_disabled': {
    en: 'no usable proxy ({disabled, number} disabled, {silent, number} not answering{problem, select, none {} other {; {problem}}}). Unblock some, or add others',
    ru: 'нет пригодных прокси (отключено: {disabled, number}, не отвечает: {silent, number}{problem, select, none {} other {; {problem}}}). Верните их в работу или добавьте другие',
  },
  'page:hold.pool_silent': {
    en: 'no usable proxy ({silent, number} not answering{problem, select, none {} other {; {problem}}}). Ask their provider, or add others',
    ru: 'нет пригодных прокси (не отвечает: {silent, number}{problem, select, none {} other {; {problem}}}). Обратитесь к их провайдеру или добавьте другие',
  },
  'page:hold.no_workers': {
    en: 'no worker is running. Start Zamer again, or tell whoever looks after its server',
    ru: 'не запущен ни один обработчик. Запустите Zamer заново или сообщите тому, кто обслуживает сервер',
  },
  'page:hold.no_role': {
    en: 'one of the workers is not running. Start Zamer again, or tell whoever looks after its server',
    ru: 'один из обработчиков не запущен. Запустите Zamer заново или сообщите тому, кто обслуживает сервер',
  },
  'page:challenges.refusal.no_worker': {
    en: 'No worker with a browser is running, so the page cannot be opened. Start Zamer again.',
    ru: 'Ни один обработчик с браузером не запущен, поэтому открыть страницу некому. Запустите Zamer заново.',
  },

  'page:problem.bad_response': { en: 'an answer that could not be loaded', ru: 'ответ не удалось загрузить' },
  'page:problem.proxy_auth': { en: 'the proxy refused the login', ru: 'прокси не принял логин и пароль' },
  'page:problem.proxy_refused': { en: 'no connection to the proxy', ru: 'нет соединения с прокси' },
  'page:problem.tunnel_failed': { en: 'the proxy did not reach the site', ru: 'прокси не соединился с сайтом' },
  'page:problem.reset': { en: 'a dropped connection', ru: 'обрыв соединения' },
  'page:problem.timeout': { en: 'no answer in time', ru: 'ответ не пришёл вовремя' },
  'page:problem.site_unreachable': { en: 'no connection to the site', ru: 'нет соединения с сайтом' },
  'page:problem.browser_failed': { en: 'a failure of the browser', ru: 'сбой браузера' },

  'page:doctor.advice.network': { en: 'check the network and the proxies', ru: 'проверьте сеть и прокси' },
  'page:doctor.advice.empty': {
    en: 'try again with a part number that has offers',
    ru: 'повторите с артикулом, по которому есть предложения',
  },
  'page:doctor.advice.captcha': { en: 'answer it on the Captchas page', ru: 'пройдите её на странице «Капчи»' },
  'page:doctor.advice.proxies': { en: 'the Proxies page says why', ru: 'причина указана на странице «Прокси»' },
  'page:doctor.advice.see_page': {
    en: 'try again later, and look at the Incidents page',
    ru: 'повторите позже и загляните на страницу «Сбои»',
  },

  'page:report.error.bound': {
    en: 'A filter has {value}. Give a number, 0 or more.',
    ru: 'В фильтре указано {value}. Нужно число не меньше нуля.',
  },
  'page:report.error.bounds_crossed': {
    en: 'The lowest price, {min}, is above the highest, {max}, so nothing can match. Swap them.',
    ru: 'Цена «от» ({min}) больше цены «до» ({max}), поэтому ничего не подойдёт. Поменяйте их местами.',
  },
  'page:report.error.too_large': {
    en: 'The workbook would pass 4 GB. Tick “Summary only”, or filter the table.',
    ru: 'Книга получится больше 4 ГБ. Отметьте «Только сводка» или отфильтруйте таблицу.',
  },
  'page:report.error.scratch': {
    en: 'There is no room to assemble the workbook. Free some space on the disk.',
    ru: 'Не хватает места, чтобы собрать книгу. Освободите место на диске.',
  },
  'page:report.meaning.failed': {
    en: 'The part number could not be measured, so the market is unknown. Retry it on its run’s page.',
    ru: 'Замер не удался, о рынке ничего не известно. Повторите его на странице замера.',
  },

  'page:feed.encoding': {
    en: '{name} is not in {encoding}, as it should be. Save it in UTF-8.',
    ru: 'Файл {name} должен быть в кодировке {encoding}, но это не так. Сохраните его в UTF-8.',
  },
  'page:list.seeDryRun': { en: 'A list’s preview shows them.', ru: 'Они видны при проверке списка.' },
  'page:runs.none': { en: 'There is no run yet.', ru: 'Замеров пока нет.' },
  'page:runs.unknown': { en: 'There is no run {run}.', ru: 'Замера {run} нет.' },
  'page:reparse.none_of_these': {
    en: 'None of these part numbers has been measured yet, so there are no cards to read again.',
    ru: 'Ни один из этих артикулов ещё не измерен, поэтому перечитывать нечего.',
  },
  'page:reparse.left_out': {
    en: 'Left out, since they were never measured: {n, number} ({some}).',
    ru: 'Пропущено артикулов, которые ещё не измерялись: {n, number} ({some}).',
  },
  'page:schedule.unknown': { en: 'There is no schedule {id}.', ru: 'Расписания {id} нет.' },
  'page:parts.never_measured': { en: '{number} has not been measured yet.', ru: 'Артикул {number} ещё не измерен.' },
  'page:correct.no_listing': {
    en: 'The latest search for {number} has no listing {item}.',
    ru: 'В последнем поиске по артикулу {number} нет объявления {item}.',
  },
  'page:correct.no_seller': {
    en: 'No measured part has an offer from “{seller}”.',
    ru: 'Среди измеренных деталей нет предложений продавца «{seller}».',
  },
} as const satisfies Catalog;
