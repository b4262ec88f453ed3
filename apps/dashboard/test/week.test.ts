import { readFile } from 'node:fs/promises';

import { OWN_SHOP } from '../../sandbox/src/index.ts';
import { expect, test } from 'vitest';

import { startRig } from '../../cli/test/support/rig.ts';
import { until } from '../../cli/test/support/zamer.ts';
import { choose, foreignWordsIn, inspect, openTab } from './support.ts';

const [PUMP, FEW, UNSOLD, NEW] = ['51117294121', '06H121026DD', '63117263231', '1K0615301AA'];
const MARKETS = { [PUMP]: { genuine: 4, silent: 1, used: 1, shops: true }, [FEW]: { genuine: 2 }, [UNSOLD]: {} };

test("a dealer's week, in Russian, from `zamer start` and with no other command", async () => {
  const rig = await startRig({ stock: (number) => MARKETS[number] ?? { genuine: 3 } });
  const { sandbox } = rig;
  const { output } = rig.start(['start'], { DASHBOARD_PORT: '0' });
  const [entrance] = await until(() => /http:\/\/\S+/.exec(output.stdout));
  const { page, complaints } = await openTab(new URL(entrance).origin, 'ru-RU');
  const press = (name) => page.getByRole('button', { name, exact: true }).first().click();
  const follow = (name) => page.getByRole('link', { name, exact: true }).first().click();
  const finished = () => page.locator('h1 + .badge.finished').waitFor();
  const rowOf = (text) => page.locator('tbody tr', { hasText: text });
  const figureIn = async (row, label) =>
    Number(
      (await row.locator(`[data-label="${label}"]`).innerText()).split('\n')[0].replace(/\s/g, '').replace(',', '.'),
    );

  async function upload(name, numbers) {
    const rows = numbers.map(
      (number) => `${number};${sandbox.part(number).name};"${sandbox.part(number).cost},00 руб."`,
    );
    await page.getByLabel('Мой: склад').check();
    await page.locator('input[type=file]').setInputFiles(rig.write(name, ['Артикул;Наименование;Закупка', ...rows]));
    await press('Проверить список');
    await page.locator('#starting').waitFor();
  }

  // Monday: the site is checked, and the first list is measured.
  await page.goto(entrance);
  await inspect(page);
  await follow('Настройки');
  await inspect(page);
  await press('Проверить сайт');
  await page.getByText('Zamer может читать сайт').waitFor();
  await inspect(page);
  await follow('Закупка');
  await follow('Загрузить первый список');
  await upload('Заказ №7.csv', [PUMP, FEW, UNSOLD]);
  await inspect(page);
  await page.locator('#starting button.primary').click();
  await finished();
  await inspect(page);

  await follow('Закупка');
  const margin = (question = {}) => sandbox.answerTo(PUMP, question).marketPrice - sandbox.part(PUMP).cost;
  expect(await figureIn(rowOf(PUMP), 'Маржа после расходов, ₽')).toBe(margin());
  expect(await page.locator('tbody tr .badge').allInnerTexts()).toEqual(['Надёжно', 'Надёжно', 'Нет рыночной цены']);
  await inspect(page);

  // Tuesday: the own shop is marked, and demand is read, today and every day.
  await rig.pass(25);
  await follow('Рынок');
  await follow('Продавцы');
  await rowOf(OWN_SHOP.name).getByRole('button', { name: 'Мой магазин' }).click();
  await rowOf(OWN_SHOP.name).getByText('Ваш магазин').waitFor();
  await inspect(page);
  await follow('Продажа');
  expect(await figureIn(rowOf(PUMP), 'Ваша цена, ₽')).toBe(sandbox.answerTo(PUMP, { own: OWN_SHOP.key }).ownPrice);
  await inspect(page);
  await page.goto('/reparse');
  await choose(page.getByLabel('Повторять'), '1');
  await page.getByText('каждый повтор').waitFor();
  await press('Прочитать карточки');
  await finished();

  // Wednesday: the schedule has fired. A doubt is settled with one key, and a customer asks for a new number.
  await rig.pass(25);
  await until(async () => (await rig.run()).id === '3');
  await rig.finish('3');
  await follow('Закупка');
  expect(await figureIn(rowOf(PUMP), 'Просмотров оригинала в день')).toBeGreaterThan(
    0.5 * sandbox.answer(PUMP).genuineViewsPerDay,
  );
  expect(await figureIn(rowOf(PUMP), 'Маржа после расходов, ₽')).toBe(margin({ own: OWN_SHOP.key }));
  await page.getByAltText('Маржа и спрос').evaluate((image) => image.decode());
  await inspect(page);

  const silent = sandbox.answer(PUMP).listings.find(({ nature }) => nature === 'silent');
  const { marketPrice } = sandbox.answerTo(PUMP, { own: OWN_SHOP.key });
  sandbox.edit(silent.itemId, { price: marketPrice - 500 });
  await follow(PUMP);
  await press('Проверить сейчас');
  await page.getByText('Проверка', { exact: false }).and(page.locator('#history small')).first().waitFor();
  await inspect(page);
  await follow('Разбор');
  await page.locator('#question mark').first().waitFor();
  await inspect(page);
  await page.keyboard.press('1');
  await page.getByText('Разбирать нечего').waitFor();
  await follow('Закупка');
  expect(await figureIn(rowOf(PUMP), 'Рыночная цена, ₽')).toBe(marketPrice - 500);

  await page.getByRole('searchbox', { name: 'Найти артикул' }).fill('1k0 615 301 aa');
  await page.keyboard.press('Enter');
  await press('Проверить сейчас');
  await page.locator('#kept tbody tr').nth(2).waitFor();

  // The next Monday: a list that overlaps, measured with what is known, and a report of just the rows shown.
  await page.goto('/schedules');
  await inspect(page);
  page.once('dialog', (dialog) => dialog.accept());
  await press('Удалить');
  await page.getByText('Расписаний нет').waitFor();
  await rig.pass(5 * 24);
  await follow('Списки');
  await upload('Заказ №8.csv', [PUMP, NEW, '11427953129']);
  await follow('Взять их');
  await page.waitForURL(/reuse=/);
  sandbox.requests.length = 0;
  await page.locator('#starting button.primary').click();
  await finished();
  expect(sandbox.requests.filter(({ kind }) => kind === 'search')).toHaveLength(1);

  await follow('Рынок');
  await choose(page.getByLabel('Добавить фильтр'), 'offers');
  await page.getByLabel('Предложений: не меньше', { exact: true }).fill('3');
  await press('Применить');
  await follow('Минимум,\u00a0₽');
  await page.waitForURL(/sort=minPrice/);
  const shown = await page.locator('tbody a > b').allInnerTexts();
  expect(shown).toHaveLength(3);
  await page.getByLabel('Название подборки').fill('Ходовые');
  await press('Сохранить подборку');
  await page.getByText('«Ходовые» сохранена').waitFor();
  await follow('Сегодня');
  await inspect(page);
  await follow('Ходовые');
  expect(await page.locator('tbody a > b').allInnerTexts()).toEqual(shown);
  await inspect(page);
  await follow(PUMP);
  await follow('← Детали');
  await page.waitForURL(/minOffers=3/);
  const [download] = await Promise.all([page.waitForEvent('download'), press('JSON')]);
  const { articulums } = JSON.parse(await readFile(await download.path(), 'utf8'));
  expect(articulums.map(({ articulum }) => articulum)).toEqual(shown);

  for (const path of [
    '/openings',
    '/watch',
    '/runs',
    '/fleet',
    '/incidents',
    '/proxies',
    '/challenges',
    '/upload',
    '/runs/1/articulums/1',
    '/nowhere',
  ]) {
    await page.goto(path);
    await inspect(page);
  }
  for (const path of ['/runs/1/report?minPrice=2&maxPrice=1', '/runs/1/report?minPrice=-2', '/parts?from.score=abc,']) {
    await page.goto(path);
    expect(foreignWordsIn((await page.locator('main').innerText()).replace('abc', '')), path).toEqual([]);
  }
  await page.goto('/proxies');
  await page.getByRole('textbox').fill('127.0.0.1:9:user:hunter2');
  await press('Добавить прокси');
  await rowOf('127.0.0.1:9').getByText('Нет соединения с прокси').waitFor();
  await inspect(page);
  expect(await page.content()).not.toContain('hunter2');
  expect(complaints).toEqual([]);
}, 300_000);
