import type { Catalog } from '../language.ts';

export const exits = {
  'problem.unrecognised': { en: 'a page that was not recognised ({detail})', ru: 'нераспознанная страница ({detail})' },
  'problem.bad_response': {
    en: 'an answer that could not be loaded ({detail})',
    ru: 'ответ не удалось загрузить ({detail})',
  },
  'problem.server_error': { en: 'a server error ({detail})', ru: 'ошибка сервера ({detail})' },
  'problem.rate_limited': { en: 'a request to slow down ({detail})', ru: 'просьба снизить темп ({detail})' },
  'problem.soft_block': {
    en: 'a loading screen in place of the page ({detail})',
    ru: 'заглушка «Подождите, идет загрузка» ({detail})',
  },
  'problem.blocked': { en: 'the block page ({detail})', ru: 'страница блокировки ({detail})' },
  'problem.limited_block': {
    en: 'the block page and a request to slow down ({detail})',
    ru: 'страница блокировки с просьбой снизить темп ({detail})',
  },
  'problem.challenge': { en: 'a captcha ({detail})', ru: 'капча ({detail})' },
  'problem.limited_challenge': {
    en: 'a captcha and a request to slow down ({detail})',
    ru: 'капча с просьбой снизить темп ({detail})',
  },
  'problem.proxy_auth': { en: 'the proxy refused the login ({detail})', ru: 'прокси отказал во входе ({detail})' },
  'problem.proxy_refused': { en: 'no connection to the proxy ({detail})', ru: 'нет соединения с прокси ({detail})' },
  'problem.tunnel_failed': {
    en: 'the proxy did not reach the site ({detail})',
    ru: 'прокси не соединился с сайтом ({detail})',
  },
  'problem.reset': { en: 'a dropped connection ({detail})', ru: 'обрыв соединения ({detail})' },
  'problem.timeout': { en: 'no answer in time ({detail})', ru: 'ответ не пришёл вовремя ({detail})' },
  'problem.site_unreachable': { en: 'no connection to the site ({detail})', ru: 'нет соединения с сайтом ({detail})' },
  'problem.browser_failed': { en: 'a failure of the browser ({detail})', ru: 'сбой браузера ({detail})' },

  'exits.browser_keeps_failing': {
    en: 'The browser keeps failing ({detail}). Check it with `zamer doctor`.',
    ru: 'Браузер раз за разом даёт сбой ({detail}). Проверьте его командой `zamer doctor`.',
  },
} as const satisfies Catalog;
