import type { Catalog } from '../language.ts';

export const challenges = {
  'browser.howToInstall': {
    en: 'Install Chromium (Debian: apt install chromium chromium-headless-shell; elsewhere: Google Chrome, or npx playwright-core install chromium), or set BROWSER_PATH to the program.',
    ru: 'Установите Chromium (в Debian: apt install chromium chromium-headless-shell; в других системах: Google Chrome или npx playwright-core install chromium) либо укажите программу в BROWSER_PATH.',
  },
  'browser.notFound': { en: 'No browser was found. {advice}', ru: 'Браузер не найден. {advice}' },
  'browser.notAProgram': {
    en: 'BROWSER_PATH names {path}, which is not a program. Correct it, or unset it.',
    ru: 'В BROWSER_PATH указано {path}, но это не программа. Исправьте или уберите эту настройку.',
  },
  'browser.didNotStart': {
    en: 'The browser {program} did not start: {complaint}. {advice}',
    ru: 'Браузер {program} не запустился: {complaint}. {advice}',
  },
  'browser.noXvfb': {
    en: 'BROWSER_HEADLESS=false needs a display, and Xvfb did not start. Install it (Debian: apt install xvfb), or set DISPLAY.',
    ru: 'Для BROWSER_HEADLESS=false нужен экран, а Xvfb не запустился. Установите его (в Debian: apt install xvfb) или задайте DISPLAY.',
  },
  'browser.noSandbox.root': {
    en: 'Chromium runs without its own sandbox, which it cannot use as root. Run Zamer as an ordinary user.',
    ru: 'Chromium работает без собственной песочницы: под root она недоступна. Запускайте Zamer от обычного пользователя.',
  },
  'browser.noSandbox.refused': {
    en: 'Chromium runs without its own sandbox, because this system or container does not let it start one. Allow unprivileged user namespaces, or install its helper (Debian: apt install chromium-sandbox).',
    ru: 'Chromium работает без собственной песочницы: система или контейнер не дают её запустить. Разрешите непривилегированные пространства имён пользователей или установите вспомогательную программу (в Debian: apt install chromium-sandbox).',
  },

  'challenges.noScreen': {
    en: "A challenge needs a screen, and this machine has none (DISPLAY is not set). Answer it on the dashboard''s Captchas page, or run the command on a desktop, with DATABASE_URL and REDIS_URL pointing at this fleet.",
    ru: 'Для капчи нужен экран, а на этой машине его нет (DISPLAY не задан). Пройдите её на странице «Капчи» в панели или выполните команду на компьютере с экраном, указав DATABASE_URL и REDIS_URL этой установки.',
  },
  'challenges.none': { en: 'No challenge is waiting.', ru: 'Капч, ожидающих ответа, нет.' },
  'challenges.column.id': { en: 'Id', ru: '№' },
  'challenges.column.exit': { en: 'Exit', ru: 'Выход' },
  'challenges.column.since': { en: 'Since', ru: 'Появилась' },
  'challenges.column.until': { en: 'Rests until', ru: 'Отдыхает до' },
  'challenges.column.page': { en: 'Page', ru: 'Страница' },
  'challenges.howToAnswer': {
    en: "`zamer challenges open` shows each in a browser for you to answer. So does the dashboard''s Captchas page.",
    ru: '`zamer challenges open` покажет каждую в браузере, чтобы вы её прошли. То же можно сделать на странице «Капчи» в панели.',
  },
  'challenges.noSuchId': {
    en: 'No challenge has the id {id}. `zamer challenges` lists them.',
    ru: 'Капчи с номером {id} нет. Их список выводит `zamer challenges`.',
  },
  'challenges.otherSite': {
    en: 'The challenge is on {site}. Set AVITO_BASE_URL as the workers have it.',
    ru: 'Капча находится на {site}. Задайте тот же AVITO_BASE_URL, что и у обработчиков.',
  },
  'challenges.opening': {
    en: 'Opening the page through {exit}. Answer it in the window, or close the window to skip it.',
    ru: 'Страница открывается через {exit}. Пройдите капчу в окне или закройте окно, чтобы пропустить её.',
  },
  'challenges.backAtWork': { en: '{exit} is back at work.', ru: 'Выход {exit} снова в работе.' },
  'challenges.stillResting': {
    en: '{exit} is still resting: {detail}.',
    ru: 'Выход {exit} по-прежнему отдыхает: {detail}.',
  },
  'challenges.windowClosed': { en: 'the window was closed', ru: 'окно было закрыто' },

  'challenges.lead': {
    en: 'The site has asked these exits for a person. Each returns to work once you answer its captcha. Zamer only shows the page and passes on what you do.',
    ru: 'Сайт просит подтвердить, что за этими выходами стоит человек. Пройдите капчу, и выход вернётся в работу. Zamer только показывает страницу и передаёт ваши действия.',
  },
  'challenges.noneTitle': { en: 'No captcha is waiting', ru: 'Капч нет' },
  'challenges.noneText': {
    en: 'When the site shows a captcha, its exit appears here.',
    ru: 'Когда сайт покажет капчу, её выход появится здесь.',
  },
  'challenges.answer': { en: 'Answer', ru: 'Пройти' },
  'challenges.beingAnswered': { en: 'Someone has it open', ru: 'Уже открыта' },
  'challenges.windowTitle': { en: 'Captcha of {exit}', ru: 'Капча выхода {exit}' },
  'challenges.windowLead': {
    en: "This is the site''s own page, live. Click, drag and type as you would there.",
    ru: 'Это страница самого сайта в реальном времени. Нажимайте, перетаскивайте и печатайте, как на сайте.',
  },
  'challenges.windowOpening': { en: 'A worker is opening the page…', ru: 'Обработчик открывает страницу…' },
  'challenges.needsScript': { en: 'The window needs JavaScript.', ru: 'Для этого окна нужен JavaScript.' },
  'challenges.offline': {
    en: 'The dashboard is not answering. Check your connection.',
    ru: 'Панель не отвечает. Проверьте соединение.',
  },
  'challenges.screen': { en: "The site''s page", ru: 'Страница сайта' },
  'challenges.type': { en: 'Type here', ru: 'Ввод текста' },
  'challenges.scrollUp': { en: 'Scroll up', ru: 'Прокрутить вверх' },
  'challenges.scrollDown': { en: 'Scroll down', ru: 'Прокрутить вниз' },
  'challenges.reload': { en: 'Load the page again', ru: 'Загрузить страницу заново' },
  'challenges.close': { en: 'Close the window', ru: 'Закрыть окно' },
  'challenges.openAgain': { en: 'Open again', ru: 'Открыть снова' },
  'challenges.next': { en: 'Next captcha', ru: 'Следующая капча' },
  'challenges.all': { en: 'All captchas', ru: 'Все капчи' },
  'challenges.refusal.bad_request': {
    en: "The window''s request could not be read. Reload the page.",
    ru: 'Не удалось разобрать запрос окна. Обновите страницу.',
  },
  'challenges.refusal.no_worker': {
    en: 'No browser worker is running, so nothing can open the page. Start the run again, or start `zamer worker all`.',
    ru: 'Ни один обработчик с браузером не запущен, поэтому открыть страницу некому. Запустите замер снова или выполните `zamer worker all`.',
  },
  'challenges.refusal.in_use': {
    en: 'Someone else has this captcha open, or you do in another tab. It is free again when that window closes.',
    ru: 'Эта капча уже открыта у другого человека или у вас в другой вкладке. Она освободится, когда то окно закроют.',
  },
  'challenges.refusal.not_viewer': {
    en: 'This window has closed. Open it again.',
    ru: 'Это окно уже закрыто. Откройте его снова.',
  },
  'challenges.refusal.too_fast': {
    en: 'The worker cannot keep up, and some of your actions were dropped. Wait a moment and repeat them.',
    ru: 'Обработчик не успевает, и часть ваших действий пропала. Подождите немного и повторите их.',
  },
  'challenges.refusal.redis_down': {
    en: 'Redis is not answering, and the window needs it to reach a worker. Check that it is running.',
    ru: 'Redis не отвечает, а без него окно не может связаться с обработчиком. Проверьте, запущен ли он.',
  },
  'challenges.ending.cleared': {
    en: 'The site has let this exit in, and it is back at work.',
    ru: 'Сайт пропустил этот выход, и он снова в работе.',
  },
  'challenges.ending.not_waiting': {
    en: "This exit has no captcha now. It was answered, or the exit''s rest has ended and it will be tried again.",
    ru: 'У этого выхода сейчас нет капчи: её уже прошли, либо отдых закончился и выход попробуют снова.',
  },
  'challenges.ending.refused': {
    en: 'The site now refuses this exit (HTTP {detail}) and offers no captcha. Let it rest: it will be tried again.',
    ru: 'Сейчас сайт отказывает этому выходу (HTTP {detail}) и не предлагает капчу. Дайте ему отдохнуть: его попробуют снова.',
  },
  'challenges.ending.failed': {
    en: 'The window failed: {detail}. Open it again, or check the exit on the Proxies page.',
    ru: 'Окно закрылось из-за сбоя: {detail}. Откройте его снова или проверьте выход на странице «Прокси».',
  },
  'challenges.ending.other_site': {
    en: 'The captcha is on {detail}, and the worker is set to another site. Give every worker the same AVITO_BASE_URL.',
    ru: 'Капча находится на {detail}, а обработчик настроен на другой сайт. Задайте всем обработчикам один и тот же AVITO_BASE_URL.',
  },
  'challenges.ending.idle': {
    en: 'The window closed after {idle, plural, one {# minute} other {# minutes}} without input. The captcha still waits.',
    ru: 'Окно закрылось после {idle, plural, one {# минуты} few {# минут} many {# минут} other {# минуты}} бездействия. Капча по-прежнему ждёт ответа.',
  },
  'challenges.ending.too_long': {
    en: 'The window closed after {longest, plural, one {# minute} other {# minutes}}, which is its limit. The captcha still waits.',
    ru: 'Окно закрылось: оно работает не дольше {longest, plural, one {# минуты} few {# минут} many {# минут} other {# минуты}}. Капча по-прежнему ждёт ответа.',
  },
  'challenges.ending.left': {
    en: 'The window was closed, or lost its connection. The captcha still waits.',
    ru: 'Окно закрыто или потеряло связь. Капча по-прежнему ждёт ответа.',
  },
  'challenges.ending.worker_stopped': {
    en: 'The worker that held the page was stopped. Open the captcha again when a worker is running.',
    ru: 'Обработчик, державший страницу, остановлен. Откройте капчу снова, когда заработает какой-нибудь обработчик.',
  },
  'challenges.ending.worker_died': {
    en: 'The worker that held the page has died or lost its connection. Open the captcha again when a worker is running.',
    ru: 'Обработчик, державший страницу, аварийно завершился или потерял связь. Откройте капчу снова, когда заработает какой-нибудь обработчик.',
  },
  'challenges.ending.not_taken': {
    en: 'No browser worker took the page: they have stopped, or are busy with other captchas. Check that one is running, and open it again.',
    ru: 'Ни один обработчик с браузером не взял страницу: они остановлены или заняты другими капчами. Проверьте, запущен ли хотя бы один, и откройте капчу снова.',
  },
} as const satisfies Catalog;
