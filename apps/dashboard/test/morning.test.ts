import { loadList, markPart, supplierNamed } from '@zamer/operations';
import { listSchedules, recordIncident } from '@zamer/store';
import { expect, test } from 'vitest';

import { startRig } from '../../cli/test/support/rig.ts';
import { foreignWordsIn, serve } from './support.ts';

const [GAIN, LOSS, HELD, ALONE] = ['51117294121', '06H121026DD', '63117263231', '11718476983'];
const FORM = { 'content-type': 'application/x-www-form-urlencoded' };

const textOf = (html) =>
  html.replace(/<title>.*?<\/title>|<code lang="en">.*?<\/code>/gs, '').replace(/<[^>]*>|&\w+;/g, ' ');
const sectionOf = (html, id) => new RegExp(`<section[^>]* id="${id}">.*?</section>`, 's').exec(html)[0];
const numbersIn = (html) => [...html.matchAll(/<a href="\/parts\/(\w+)/g)].map(([, number]) => number);

test('the morning page, the search and the buttons that start work, over two days of one market', async () => {
  const rig = await startRig({ stock: () => ({ genuine: 4 }) }, { RETRY_BASE_MS: '1' });
  const { sandbox, db } = rig;
  const { ask } = await serve(rig);
  const send = (path, body) => ask(path, { method: 'POST', headers: FORM, body });
  const priceOf = (number) => sandbox.answer(number).marketPrice;
  const entries = [
    { spelling: GAIN, facts: { cost: priceOf(GAIN) / 2, name: 'Форсунка топливная' } },
    { spelling: LOSS, facts: { cost: priceOf(LOSS) * 1.2 } },
    { spelling: HELD, facts: { cost: priceOf(HELD) / 2, stock: 2, ownPrice: Math.round(priceOf(HELD) * 1.1) } },
  ].map((entry) => ({ ...entry, cells: [] }));
  await rig.begin({ kind: 'full', entries, columns: [] });
  const fleet = await rig.work();
  await rig.finish();
  await loadList(db, 'yuan.csv', {
    entries: [{ spelling: ALONE, cells: [], facts: { cost: 100, currency: 'CNY' } }],
    columns: [],
    owner: supplierNamed('Восток'),
  });
  const panel = async (id) => numbersIn(sectionOf((await ask('/')).body, id));
  await expect.poll(() => panel('prices'), { timeout: 20_000 }).toEqual([HELD]);
  expect([await panel('buys'), await panel('moved')]).toEqual([[GAIN], []]);
  expect(sectionOf((await ask('/')).body, 'needs')).toContain('how many roubles is one CNY');
  expect((await ask('/?certainty=sure')).headers.location).toBe('/buy?certainty=sure');

  for (const q of [`BMW ${GAIN}`, `арт. ${GAIN}`, 'топливная форсунка'])
    expect(numbersIn((await ask(`/parts?${new URLSearchParams({ q })}`)).body), q).toEqual([GAIN]);
  expect((await ask(`/parts?q=BMW+${ALONE}`)).headers.location).toBe(`/parts/${ALONE}`);

  await rig.pass(25);
  const cheapest = sandbox.answer(GAIN).listings.find(({ price }) => price === priceOf(GAIN));
  sandbox.edit(cheapest.itemId, { price: cheapest.price - 300 });
  await send('/check', `number=${GAIN}`);
  await rig.finish('2');
  expect(await panel('moved')).toEqual([GAIN]);
  expect(numbersIn((await ask('/parts?moved=on')).body)).toEqual([GAIN]);
  expect((await ask('/buy')).body).toContain(`History: ${cheapest.price.toLocaleString('en')} → `);

  const [{ id }] = await rig.sql('select id from parts where number = $1', [GAIN]);
  await markPart(db, id, 'aside');
  expect([await panel('buys'), await panel('moved')]).toEqual([[], []]);
  expect(numbersIn((await ask('/buy')).body)).toEqual([HELD, LOSS]);
  expect(numbersIn((await ask('/buy?mark=aside')).body)).toEqual([GAIN]);

  // A check that fails leaves the old figures, and says so in place of "Sure".
  await rig.pass(49);
  sandbox.addFault({ kind: 'status', status: 500, when: ({ articulum }) => articulum === LOSS });
  const checked = (await send('/check', `number=${LOSS}`)).headers.location;
  await rig.finish('3');
  const { body } = await ask(checked);
  expect([body.includes('The check failed'), body.includes('>Sure<')]).toEqual([true, false]);

  // A repeat that is asked for while the same reparse runs, and then once more, is one schedule.
  await fleet.stop();
  for (const repeat of ['', '&every=1', '&every=1']) await send('/reparse', `which=best&best=2${repeat}`);
  expect(await listSchedules(db)).toMatchObject([{ everyMs: 86_400_000 }]);
  expect(await rig.run()).toMatchObject({ id: '4', total: 2 });

  const incident = { kind: 'unrecognised', exitLabel: 'direct', url: '/x', status: 200, detail: 'unrecognised page' };
  await recordIncident(db, incident, '<html></html>');
  for (const path of [
    '/',
    '/fleet',
    '/proxies',
    '/incidents',
    '/incidents/1/advice',
    '/runs/3',
    '/runs/3/articulums/1',
    '/runs/4',
  ])
    expect(foreignWordsIn(textOf((await ask(`${path}?lang=ru`)).body).replaceAll(' test ', '')), path).toEqual([]);
});
