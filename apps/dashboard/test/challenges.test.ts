import { expect, test } from 'vitest';

import { startRig } from '../../cli/test/support/rig.ts';
import { until } from '../../cli/test/support/zamer.ts';
import { DRAG_CHALLENGE } from '../../sandbox/src/index.ts';
import { openTab } from './support.ts';

const NUMBER = '51117294477';
const WORD = 'фара7';
const PHONE = { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const PASSWORD = 'open sesame';

/** A run whose every exit waits at a captcha, with the worker and the dashboard each in a process of its own. */
async function challengedFleet(exits) {
  const rig = await startRig(
    { https: true, stock: () => ({ genuine: 3 }) },
    { RETRY_BASE_MS: '5000', JOB_LOCK_MS: '5000' },
  );
  const proxies = await Promise.all(
    Array.from({ length: exits }, () => rig.sandbox.startProxy({ username: 'dealer', password: 's3cret' })),
  );
  await rig.addProxies(proxies.map(({ line }) => line));
  rig.sandbox.addFault({ kind: 'challenge', status: 403, drag: { word: WORD } });
  await rig.enqueue([NUMBER]);
  const worker = rig.start(['worker', 'all']);
  const dashboard = rig.start(['dashboard'], { DASHBOARD_PORT: '0', DASHBOARD_PASSWORD: PASSWORD });
  const [url] = await until(() => /http:\S+/.exec(dashboard.output.stdout));
  const waiting = async () =>
    (await rig.sql('select id from proxies where challenge_url is not null order by id')).map(({ id }) => id);
  await until(async () => (await waiting()).length === exits);

  const { page: first, complaints } = await openTab(url);
  async function newTab(options) {
    const httpCredentials = { username: 'anyone', password: PASSWORD };
    const page = await first
      .context()
      .browser()
      .newPage({ baseURL: url, httpCredentials, ...options });
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (line) => /Content Security Policy/i.test(line.text()) && complaints.push(line.text()));
    return page;
  }
  return { rig, url, worker, proxies, ids: await waiting(), waiting, newTab, complaints };
}

/** Waits until the picture shows the captcha's green piece, which is an image, and gives the places of its parts. */
async function placesOn(page) {
  await page.waitForFunction(({ x, y }) => {
    const picture = document.querySelector('#window-live:not([hidden]) img');
    if (!picture?.naturalWidth) return false;
    const canvas = new OffscreenCanvas(1, 1).getContext('2d');
    canvas.drawImage(picture, 14 - x, -y);
    const [red, green] = canvas.getImageData(0, 0, 1, 1).data;
    return green > red + 80;
  }, DRAG_CHALLENGE.piece);
  const box = await page.locator('#window-screen').boundingBox();
  return Object.fromEntries(
    Object.entries(DRAG_CHALLENGE).map(([name, { x, y }]) => [name, { x: box.x + x, y: box.y + y }]),
  );
}

test('a person answers captchas in the dashboard, by mouse and from a phone, and the run finishes', async () => {
  const { rig, proxies, ids, waiting, newTab, complaints } = await challengedFleet(2);
  const [desk, phone] = [await newTab({ locale: 'en-GB' }), await newTab({ ...PHONE, locale: 'ru-RU' })];
  const before = rig.sandbox.requests.length;

  await desk.goto('/challenges');
  await desk.getByRole('link', { name: 'Answer' }).first().click();
  const onDesk = await placesOn(desk);

  await phone.goto(`/challenges/${ids[0]}`);
  await phone.getByText('Эта капча уже открыта').waitFor();
  await phone.getByRole('link', { name: 'Все капчи' }).tap();
  await phone.getByText('Уже открыта').waitFor();
  await phone.getByRole('link', { name: 'Пройти' }).tap();
  const onPhone = await placesOn(phone);
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);

  await desk.mouse.click(onDesk.link.x, onDesk.link.y);
  await desk.mouse.click(onDesk.field.x, onDesk.field.y);
  const keys = await desk.context().newCDPSession(desk);
  for (const key of `${WORD}x`) await keys.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key });
  await desk.keyboard.press('Backspace');
  await desk.mouse.move(onDesk.piece.x, onDesk.piece.y);
  await desk.mouse.down();
  await desk.mouse.move(onDesk.gap.x, onDesk.gap.y, { steps: 20 });
  await desk.mouse.up();
  await desk.getByText('it is back at work').waitFor();
  expect(await waiting()).toEqual([ids[1]]);
  expect(await rig.finish()).toMatchObject([{ outcome: 'priced', offers: 3 }]);

  // An on-screen keyboard composes a word, and corrects it as a whole.
  const finger = await phone.context().newCDPSession(phone);
  await phone.touchscreen.tap(onPhone.field.x, onPhone.field.y);
  await phone.getByLabel('Ввод текста').tap();
  await finger.send('Input.imeSetComposition', { text: 'фора', selectionStart: 4, selectionEnd: 4 });
  await finger.send('Input.insertText', { text: WORD });
  const { piece, gap } = await placesOn(phone);
  await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [piece] });
  for (let x = piece.x; x <= gap.x; x += 12) {
    await finger.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y: piece.y }] });
  }
  await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await phone.getByText('он снова в работе').waitFor();
  expect(await waiting()).toEqual([]);

  // Each answer went through its own exit, with the cookie that the site gave that exit's first request.
  const { requests } = rig.sandbox;
  const answers = requests.filter(({ url }) => url.startsWith('/firewall/'));
  expect(new Set(answers.map(({ proxy }) => proxy))).toEqual(new Set(proxies.map(({ name }) => name)));
  expect(requests.slice(before).filter(({ cookies, kind }) => !cookies.visitor || kind === 'home')).toEqual([]);
  expect(complaints).toEqual([]);
}, 180_000);

test('a window is behind the guards, and says so when its viewer leaves or its worker dies', async () => {
  const { url, worker, ids, waiting, newTab } = await challengedFleet(1);
  const page = await newTab({ locale: 'en-GB' });
  await page.goto(`/challenges/${ids[0]}`);
  await placesOn(page);

  const authorization = `Basic ${btoa(`anyone:${PASSWORD}`)}`;
  async function statusOf(name, body, headers = { authorization }) {
    const request = {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
    };
    return (await fetch(`${url}/challenges/${ids[0]}/${name}`, request)).status;
  }
  const [size, id] = [{ width: 400, height: 400 }, crypto.randomUUID()];
  const press = (key) => ({ id, inputs: [{ kind: 'key', key, afterMs: 0 }] });
  expect(await statusOf('open', { size }, {})).toBe(401);
  expect(await statusOf('look', { id, seen: 0 }, { authorization, origin: 'http://localhost:1' })).toBe(403);
  expect(await statusOf('open', { size })).toBe(409);
  expect(await statusOf('open', { size: { ...size, width: 1e6 } })).toBe(400);
  expect(await statusOf('input', press('Enter'))).toBe(409);
  expect(await statusOf('input', press('Control+o'))).toBe(400);
  expect(await statusOf('input', press('x'.repeat(20_000)))).toBe(413);

  await page.getByRole('button', { name: 'Close the window' }).click();
  await page.getByText('The window was closed').waitFor();
  await page.getByRole('button', { name: 'Open again' }).click();
  await placesOn(page);

  worker.killGroup();
  await page.getByText('has died or lost its connection').waitFor();
  await page.goto('/challenges');
  await page.getByText('No browser worker is running').waitFor();
  expect(await waiting()).toEqual(ids);
}, 180_000);
