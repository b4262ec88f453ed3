import { parseSettings } from '@zamer/domain';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';

import { launchChromium } from '../src/chromium.ts';
import { toFault } from '../src/faults.ts';
import { findBrowser, showChallenge } from '../src/index.ts';
import { reachOf } from '../src/reach.ts';
import { isPublicAddress, siteOrPublic } from '../src/window/addresses.ts';
import { showIn } from '../src/window/show.ts';
import {
  addressOf,
  fault,
  forThisTest,
  newExit,
  read,
  SEARCH,
  startFetcher,
  startServer,
  startSite,
} from './support/rig.ts';

const until = (check) => vi.waitUntil(check, { timeout: 45_000, interval: 50 });
const reachFor = (url) => siteOrPublic(reachOf(parseSettings({ AVITO_BASE_URL: url })));

let chromium;
beforeAll(async () => {
  const executable = await findBrowser({ BROWSER_PATH: process.env.BROWSER_PATH, BROWSER_HEADLESS: true });
  const reach = reachFor('http://127.0.0.1');
  chromium = await launchChromium({ executable, headless: true, attended: true, display: undefined, reach });
});
afterAll(() => chromium.close());

const page =
  (body, status = 200) =>
  (_request, response) =>
    response
      .writeHead(status, { 'content-type': 'text/html; charset=utf-8' })
      .end(
        `<!doctype html><style>body{margin:0} a,button,input,iframe{display:block;box-sizing:border-box;width:300px;height:40px;margin:0;border:0}</style>${body}`,
      );
const captcha = (body) => page(`<div class="js-firewall-form">${body}</div>`, 429);

/** Plays the dashboard. The page's controls are rows of 40 pixels. */
function viewer(url, exit = newExit()) {
  const [frames, batches, left] = [[], [], new AbortController()];
  onTestFinished(() => left.abort());
  const nextInputs = () => until(() => left.signal.aborted || batches.length > 0).then(() => batches.shift() ?? []);
  return {
    request: {
      url,
      exit,
      read,
      signal: left.signal,
      size: { width: 400, height: 600 },
      show: (frame) => frames.push(frame),
      nextInputs,
    },
    shown: () => until(() => frames.length > 0),
    click: (row) => batches.push(['down', 'up'].map((kind) => ({ kind, x: 50, y: row * 40 + 20, afterMs: 50 }))),
    leave: () => left.abort(),
  };
}

function open(site, path = '/captcha', reach = reachFor(site.url), exit = newExit()) {
  const person = viewer(site.url + path, exit);
  return { ...person, result: showIn(chromium.browser, reach, 45_000, person.request).catch(toFault) };
}

test('links, scripts, pop-ups, downloads and a local service are all out of reach of a window', async () => {
  const local = await forThisTest(startServer({}));
  const controls = [
    '<a href="/other">link</a>',
    '<a href="/other" target="_blank">new tab</a>',
    '<a href="/other" download>download</a>',
    `<button onclick="location = '/other'">script</button>`,
    `<button onclick="window.open('/other')">pop-up</button>`,
    `<form method="post" action="/other" target="_blank"><button>form in a new tab</button></form>`,
    `<form method="post" action="${local.url}/form"><button>form</button></form>`,
    `<button onclick="location = '${local.url}/page'">away</button>`,
    '<input type="file">',
    `<button onclick="Promise.allSettled(tries).then(() => fetch('/done'))">done</button>`,
  ];
  const embedded = `<img src="${local.url}/image"><iframe src="http://localhost:${local.port}/frame"></iframe>
    <script>tries = [fetch('${local.url}/fetch'), new Promise((done) => new WebSocket('ws://127.0.0.1:${local.port}/').onclose = done)]</script>`;
  const site = await forThisTest(startServer({ '/captcha': captcha(controls.join('') + embedded) }));
  const window = open(site);
  await window.shown();
  controls.forEach((_, row) => window.click(row));
  await until(() => site.requested.includes('/done'));
  expect(site.requested.filter((path) => path !== '/favicon.ico')).toEqual(['/captcha', '/done']);
  expect(local.requested).toEqual([]);
  expect(chromium.browser.contexts().flatMap((context) => context.pages())).toHaveLength(1);
  window.leave();
  expect(await window.result).toMatchObject(fault('cancelled'));
});

test("a vendor's frame loads and takes clicks but keeps to itself, and a pass that leads home still clears", async () => {
  const frame = `<a href="/terms">terms</a><button onclick="parent.postMessage('', '*')">pass</button><img src="/picture">`;
  const vendor = await forThisTest(startServer({ '/frame': page(frame) }));
  const challenge = captcha(`<iframe src="http://localhost:${vendor.port}/frame" style="height:200px"></iframe>
    <script>onmessage = () => { document.cookie = 'passed=1'; location = '/'; }</script>`);
  const site = await forThisTest(
    startServer({
      '/captcha': (request, response) => (request.headers.cookie ? page('', 404) : challenge)(request, response),
    }),
  );
  // No public address can be had in a test, so this one stands for it.
  const strict = reachFor(site.url);
  const window = open(site, '/captcha', {
    ...strict,
    vet: async (to) => (to.port === vendor.port ? to : strict.vet(to)),
  });
  await Promise.all([window.shown(), until(() => vendor.requested.includes('/picture'))]);
  const clicking = setInterval(() => [0, 1].forEach(window.click), 500);
  onTestFinished(() => clearInterval(clicking));
  expect(await window.result).toMatchObject({ kind: 'cleared', cookies: [{ name: 'passed' }] });
  expect(vendor.requested).not.toContain('/terms');
  expect(site.requested).not.toContain('/');
});

test("a form's own 404 is no pass, and a block, a reloading page and a dead proxy each end the window", async () => {
  const site = await forThisTest(
    startServer({
      '/captcha': captcha('<form method="post" action="/missing"><button>send</button></form>'),
      '/blocked': page('<title>Доступ ограничен: проблема с IP</title>', 403),
      '/loop': captcha('<script>location.reload()</script>'),
    }),
  );
  const window = open(site);
  await window.shown();
  window.click(0);
  await until(
    () =>
      site.requested.lastIndexOf('/captcha') > site.requested.indexOf('/missing') &&
      site.requested.includes('/missing'),
  );
  window.leave();
  expect(await window.result).toMatchObject(fault('cancelled'));

  expect(await open(site, '/blocked').result).toEqual({ kind: 'refused', status: 403 });
  expect(await open(site, '/loop').result).toMatchObject(fault('bad_response'));

  const sandbox = await forThisTest(startSite());
  const proxy = { ...addressOf(await sandbox.startProxy({ username: 'dealer', password: 'secret' })), password: 'old' };
  expect(await open(sandbox, SEARCH, undefined, newExit({ proxy })).result).toMatchObject(fault('proxy_auth'));
});

test.each(['true', 'false'])("with BROWSER_HEADLESS=%s, a window has the fetcher's user agent", async (headless) => {
  const seen = [];
  const answer = ({ headers }, response) => {
    seen.push([headers['user-agent'], headers['sec-ch-ua'], headers['accept-language']]);
    captcha('')(null, response);
  };
  const site = await forThisTest(startServer({ '/captcha': answer }));
  const env = { AVITO_BASE_URL: site.url, BROWSER_HEADLESS: headless };
  await (await forThisTest(startFetcher(env))).get('/captcha');
  const person = viewer(`${site.url}/captcha`);
  const result = showChallenge(parseSettings(env), person.request);
  await person.shown();
  person.leave();
  await result;
  expect(seen).toEqual([seen[0], seen[0]]);
  expect(seen[0][0].includes('Headless')).toBe(headless === 'true');
});

test('only a public address counts as public', () => {
  const own = [
    '127.0.0.1',
    '10.1.2.3',
    '172.18.0.2',
    '192.168.1.1',
    '169.254.0.1',
    '100.64.0.1',
    '0.0.0.0',
    '::1',
    'fd00::1',
    '::ffff:10.0.0.1',
  ];
  expect(own.filter(isPublicAddress)).toEqual([]);
  expect(['93.184.215.14', '2606:2800::1'].every(isPublicAddress)).toBe(true);
});
