import { readFile } from 'node:fs/promises';

import { readList } from '@zamer/files';
import { expect, test } from 'vitest';

import { startRig } from '../../cli/test/support/rig.ts';
import { until } from '../../cli/test/support/zamer.ts';
import { inspect, openTab } from './support.ts';

const [PUMP, DISC, LAMP, HELD] = ['06H121026DD', '1K0615301AA', '63117263231', '51117294477'];

test("a dealer's month, in Russian, from `zamer start` to two orders and a repriced feed", async () => {
  const rig = await startRig({ stock: () => ({ genuine: 3, price: 10_000 }) });
  const { sandbox } = rig;
  const { output } = rig.start(['start'], { DASHBOARD_PORT: '0' });
  const [address] = await until(() => /http:\/\/\S+/.exec(output.stdout));
  const { page, complaints } = await openTab(new URL(address).origin, 'ru-RU');
  await page.goto(address);
  page.on('dialog', (dialog) => dialog.accept());
  const rowOf = (text) => page.locator('tbody tr', { hasText: text });
  const press = (name, within = page) => within.getByRole('button', { name }).first().click();
  const follow = (name, within = page) => within.getByRole('link', { name, exact: true }).first().click();
  const sees = (words) => page.getByText(words).first().waitFor();
  const figureIn = async (row, label) =>
    Number((await row.locator(`[data-label="${label}"]`).innerText()).split('\n')[0].replace(/\s/g, ''));
  async function download(name, within = page) {
    const [file] = await Promise.all([page.waitForEvent('download'), follow(name, within)]);
    return readFile(await file.path());
  }
  async function upload(name, lines, supplier?) {
    await page.goto('/upload');
    await page.getByLabel(supplier ? 'Прайс нового поставщика' : 'Мой: склад').check();
    if (supplier) await page.getByLabel('Название поставщика').fill(supplier);
    await page.locator('input[type=file]').setInputFiles(rig.write(name, lines));
    await press('Проверить список');
  }
  async function measure() {
    await page.locator('#starting button.primary').click();
    await page.locator('h1 + .badge.finished').waitFor();
  }
  async function loadOnly() {
    await press('Загрузить без замера');
    await sees('загружено артикулов');
  }

  // The first day: two suppliers and the stock, and an order to each.
  await upload(
    'hongda.csv',
    ['Артикул;Цена, CNY;Срок, дней;Мин. партия', `${PUMP};400;30;2`, `${DISC};700;30;1`],
    'Hongda',
  );
  await page.getByLabel('Рублей за 1 CNY').fill('12,5');
  await loadOnly();
  await upload('склад.csv', ['Код 1С;Артикул;Закупка;Остаток', `00-0017;${HELD};13000;2`]);
  await loadOnly();
  const near = [PUMP, DISC, LAMP, HELD].map((number) => `${number};6000;5;3`);
  await upload('восход.csv', ['Артикул;Цена;Остаток;Срок, дней', ...near], 'Восход');
  await measure();

  await follow('Закупка');
  await follow('Заказ');
  await page.getByLabel('Бюджет').fill('30 000');
  await page.getByLabel('Срок не больше').fill('7');
  await press('Подобрать заказ');
  await sees(/3 позиции на 18\s000 ₽/);
  await page.getByLabel('Срок не больше').fill('');
  await press('Подобрать заказ');
  await sees(/3 позиции на 22\s000 ₽/);
  await press('Убрать', rowOf(LAMP));
  await rowOf(LAMP).waitFor({ state: 'detached' });
  await page.getByLabel(`Количество ${DISC}`).fill('2');
  await page.keyboard.press('Enter');
  await rowOf(DISC).getByText('ваш выбор').waitFor();
  await page.getByLabel('Артикул', { exact: true }).fill(HELD);
  await press('Добавить');
  await rowOf(HELD).getByText('Есть у вас на складе').waitFor();
  await inspect(page);

  const sent = await readList(await download('Скачать заказ', rowOf('Hongda').first()), {
    name: 'заказ',
    cost: 'Цена',
  });
  expect(sent.entries).toMatchObject([{ spelling: PUMP, facts: { cost: 400, currency: 'CNY' } }]);
  await press('Заказ размещён');
  await sees(/№ 1 поставщику Восход размещён: 2 позиции на 18\s000/);
  await press('Заказ размещён');
  await sees(/№ 2 поставщику Hongda размещён: 1 позиция на 10\s000/);

  // A month on, the market has moved. The goods have come, and are advertised.
  const then = sandbox.answer(PUMP).marketPrice;
  for (const { itemId, price } of sandbox.answer(PUMP).listings) sandbox.edit(itemId, { price: price - 700 });
  await rig.pass(30 * 24);
  const market = (number) => sandbox.answer(number).marketPrice;
  const advert = (id, number, price) =>
    `<Ad><Id>${id}</Id><Title>Деталь</Title><OEM>${number}</OEM><Condition>Новое</Condition><Price>${price}</Price></Ad>`;
  const feedAt = (price, ...more) => [
    '<Ads formatVersion="3" target="Avito.ru">',
    advert('Н-1', PUMP, price),
    advert('Д-2', DISC, market(DISC) - 1500),
    advert('Б-3', HELD, 16_000),
    ...more,
    '</Ads>',
  ];
  await upload('автозагрузка.xml', feedAt(then));
  await measure();

  await follow('Закупка');
  await follow('Размещённые заказы');
  await press('Заказ получен', rowOf('Восход'));
  await rowOf('Восход').getByText('Получен', { exact: true }).waitFor();
  await inspect(page);
  await follow('Заказ № 2, Hongda');
  expect(await figureIn(rowOf(PUMP), 'Рынок тогда, ₽')).toBe(then);
  expect(await figureIn(rowOf(PUMP), 'Рынок сейчас, ₽')).toBe(then - 700);
  await inspect(page);

  await page.goto('/mine');
  await rowOf(HELD).getByText('ниже вашей закупки').waitFor();
  await follow('Новые цены');
  await press('Одобрить все');
  await sees('Одобрено: 2 из 2');
  await page.getByLabel(`Одобрить новую цену ${DISC}`).uncheck();
  await sees('Одобрено: 1 из 2');
  await inspect(page);

  // Today's feed has an advert that Zamer has never seen.
  const added = advert('Ф-4', LAMP, 20_000);
  async function give(lines) {
    await page.locator('input[type=file]').setInputFiles(rig.write('сегодня.xml', lines));
    await press('Подставить одобренные цены');
  }
  await give(feedAt(then, added).slice(0, -1));
  await sees('оборван');
  await give(feedAt(then, added));
  await sees('Изменено цен: 1');
  await inspect(page);
  const justUnder = Math.floor((market(PUMP) * 0.99) / 10) * 10;
  expect(String(await download('Скачать файл автозагрузки'))).toBe(`${feedAt(justUnder, added).join('\n')}\n`);
  expect(complaints).toEqual([]);
}, 240_000);
