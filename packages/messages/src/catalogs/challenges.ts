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
} as const satisfies Catalog;
