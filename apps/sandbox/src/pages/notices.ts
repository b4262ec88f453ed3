import { STATE_TAG } from './catalog.ts';
import { framed, head, SITE_TITLE, textOf, type Body, type Look } from './document.ts';
import { escapeHtml, scriptJson } from './text.ts';

export const CHALLENGE_COOKIE = 'challenge_passed';
export const SCRIPT_CHECK_COOKIE = 'script_checked';
export const CHALLENGE_PATH = '/firewall/continue';

export const homePage = ({ weight }: Look): Body =>
  framed(
    'Авито: сайт объявлений',
    ['<form action="/all/zapchasti_i_aksessuary"><input name="q" aria-label="Поиск"><button>Найти</button></form>'],
    weight,
  );

export const notFoundPage = (): Body =>
  framed('Ошибка 404. Страница не найдена', ['<h1>Такой страницы не существует</h1>']);

export const errorPage = (status: number): Body => [head(`Ошибка ${status}`), `<body><h1>${status}</h1></body></html>`];

export const pageWithoutResults = (): Body => framed(SITE_TITLE, ['<main><h1>Запчасти и аксессуары</h1></main>']);

export function redirectStub(target: string): Body {
  const data = { status: { code: 301 }, redirected: true, url: target };
  return framed(SITE_TITLE, [STATE_TAG, scriptJson({ loaderData: { data } }), '</script>']);
}

function firewall(reason: string, content: string): Body {
  const title = `Доступ ограничен: ${reason}`;
  return [head(title), `<body><div class="firewall-container"><h2>${title}</h2>${content}</div></body></html>`];
}

export const blockPage = (): Body =>
  firewall('проблема с IP', '<p>С вашего адреса слишком много запросов: подождите немного и обновите страницу.</p>');

export const challengePage = (returnTo: string): Body =>
  firewall(
    'проблема с IP',
    `<form class="js-firewall-form" method="post" action="${CHALLENGE_PATH}?to=${escapeHtml(encodeURIComponent(returnTo))}">` +
      '<div id="geetest_captcha"></div><div id="h-captcha"></div><div id="inner-captcha"></div>' +
      '<button type="submit">Продолжить</button></form>',
  );

export function scriptCheckPage(passes: boolean): Body {
  const script = `<script>setTimeout(()=>{document.cookie="${SCRIPT_CHECK_COOKIE}=1; path=/; max-age=86400";location.reload()},200)</script>`;
  return firewall('проверка безопасности', `<p id="pow-status">Выполняется проверка</p>${passes ? script : ''}`);
}

export const softBlockPage = (): Body => [
  head('Авито', '<meta http-equiv="refresh" content="1">'),
  '<body><p>Подождите, идет загрузка</p></body></html>',
];

/** What the loading page must fetch. Each answer sets a cookie of that name. */
export const LOADING_STEPS: Record<string, string> = {
  '/loading/check.js': 'loading_script',
  '/favicon.ico': 'loading_icon',
  '/loading/report': 'loading_post',
  '/loading/pixel.gif': 'loading_pixel',
};

export const LOADING_SCRIPT =
  'fetch("/loading/report",{method:"POST"}).then(()=>{document.body.appendChild(new Image()).src="/loading/pixel.gif"})';

export const loadingCheckPage = (): Body => [
  // It names no icon, so a browser asks for the usual one.
  '<!DOCTYPE html><html><head><meta charset="utf-8"><meta http-equiv="refresh" content="1"></head>',
  '<body><p>Подождите, идет загрузка</p><script src="/loading/check.js"></script></body></html>',
];

/** Holds nothing readable, so that even a fetcher that skips rendering has to run it. */
export const endlessScriptPage = (): Body => framed(SITE_TITLE, ['<script>for(;;);</script>']);

/** The given page, packed so that only its script can bring it out. */
export function scriptRendered(page: Body): Body {
  const packed = Buffer.from(textOf(page)).toString('base64');
  return framed(SITE_TITLE, [
    `<script>addEventListener("DOMContentLoaded",()=>{const bytes=Uint8Array.from(atob("${packed}"),(c)=>c.charCodeAt(0));` +
      'const page=new DOMParser().parseFromString(new TextDecoder().decode(bytes),"text/html");' +
      'page.querySelectorAll("script").forEach((script)=>script.remove());page.getElementById("S:1")?.removeAttribute("hidden");' +
      'document.title=page.title;document.body.replaceWith(page.body)})</script>',
  ]);
}
