import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { expect, test } from 'vitest';

import { partNumbers } from './support/answers.ts';
import { startRig } from './support/rig.ts';
import { scratchFolder, startZamer, until } from './support/zamer.ts';

test('a list as Russian Excel saves it goes through a standing fleet, and its own columns reach the report', async () => {
  const rig = await startRig({ stock: () => ({ genuine: 3, used: 1 }) });
  const lines = [
    'Бренд;Артикул;Наша цена',
    'VAG;06E103404;1200',
    'MB;0004212112;=1+1',
    'VAG;06e 103 404;0',
    'BMW;2,2101E+11;5',
  ];
  rig.write('прайс.csv', Buffer.from(`\ufeff${lines.join('\r\n')}`, 'utf16le'));
  expect(await rig.json(['enqueue', 'прайс.csv', '--json'])).toMatchObject({
    run: { id: '1' },
    accepted: ['06E103404', '0004212112'],
    duplicates: [{ line: 4, value: '06e 103 404' }],
    rejected: [{ line: 5, value: '2,2101E+11' }],
  });
  expect((await rig.zamer(['status'])).stdout).toContain('no worker is running');
  await rig.work();
  await rig.finish();

  expect((await rig.json(['report'])).articulums[1]).toMatchObject({
    articulum: '0004212112',
    offers: 3,
    columns: { Бренд: 'MB', 'Наша цена': '=1+1' },
  });
  const summaries = (await rig.json(['report'])).articulums.map(
    ({ listings: _listings, gone: _gone, departures: _departures, ...rest }) => rest,
  );
  expect((await rig.json(['report', '--summary-only'])).articulums).toEqual(summaries);
  expect((await rig.json(['report', '--min-offers', '4'])).articulums).toEqual([]);
  await rig.zamer(['report', '--out', 'отчёт.csv', '--lang', 'ru']);
  expect(readFileSync(join(rig.folder, 'отчёт.csv'), 'utf8')).toMatch(/^\ufeffАртикул;[^]*0004212112/);
  expect((await rig.zamer(['explain', '06e-103-404'])).stdout).toMatch(
    /3 offers among 4 listings[^]*KEPT[^]*rejected[^]*mechanical: used/,
  );

  expect((await rig.zamer(['reparse'])).stderr).toContain('Not read again: 6 cards read within the last 24 h');
  const reparse = await rig.zamer(['reparse', '--out', 'again.json'], { MIN_REPARSE_INTERVAL_HOURS: '0' });
  expect(reparse).toMatchObject({ status: 0, stdout: expect.stringContaining('Gained') });
  expect(reparse.stderr).not.toContain('Not read again');
  expect(JSON.parse(readFileSync(join(rig.folder, 'again.json'), 'utf8')).articulums[0]).toMatchObject({
    viewsGained: 0,
    columns: { Бренд: 'VAG' },
  });
  expect(await rig.zamer(['refilter', '--run', '1'], { MIN_VALIDATED_ITEMS: '4' })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('2 too few'),
  });
  await rig.zamer(['reparse', rig.write('one.txt', ['06E103404'])]);
  expect((await rig.zamer(['prune', '--older-than', '0d'])).stdout).toContain(
    'No other run has 1 part number of theirs',
  );
}, 120_000);

test('a run is paused, resumed, cancelled and pruned', async () => {
  const rig = await startRig({ stock: () => ({ genuine: 3 }), latencyMs: 200 });
  await rig.enqueue(partNumbers(200));
  await rig.work();
  await until(() => rig.sandbox.requests.length > 2);
  const drained = () =>
    until(async () => (await rig.sql('select 1 from leases')).length === 0 && rig.sandbox.requests.length);

  await rig.zamer(['pause']);
  expect(await rig.json(['status', '--json'])).toMatchObject({
    run: { status: 'paused' },
    holds: [{ reason: 'run_paused' }],
  });
  const paused = await drained();
  expect(await rig.json(['runs', '--json'])).toMatchObject([{ id: '1', status: 'paused', total: 200 }]);
  expect(rig.sandbox.requests).toHaveLength(paused);

  await rig.zamer(['resume', '1']);
  await until(() => rig.sandbox.requests.length > paused);
  const prune = ['prune', '--older-than', '0d', '--keep', '0'];
  expect((await rig.zamer([...prune, '--yes'])).stdout).toContain('No run is old enough');
  await rig.zamer(['cancel']);
  expect(await rig.zamer(['resume'])).toMatchObject({ status: 2, stderr: expect.stringContaining('cancelled') });

  expect(await rig.zamer(prune)).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('deletes 1 run'),
    stderr: expect.stringContaining('--yes'),
  });
  expect((await rig.zamer([...prune, '--yes'])).stdout).toContain('Deleted 1 run');
  expect(
    await rig.sql(
      'select id from searches union select id from readings union select id from card_contents union select id from runs',
    ),
  ).toEqual([]);
}, 120_000);

test('when the latest run has ended, the advice names the one that has not', async () => {
  const rig = await startRig();
  await rig.enqueue(partNumbers(1));
  await rig.zamer(['cancel', await rig.enqueue(partNumbers(2))]);
  expect(await rig.zamer(['pause'])).toMatchObject({ status: 2, stderr: expect.stringContaining('`zamer pause 1`') });
  expect((await rig.zamer(['status', '1'])).stdout).toContain('`zamer resume 1 --wait`');
});

test('a schedule is added, fired by a standing worker, listed and removed', async () => {
  const rig = await startRig();
  rig.write('list.txt', partNumbers(1));
  expect((await rig.zamer(['schedule', 'add', 'run', 'list.txt', '--every', '1d'])).stdout).toContain('every 24 h');
  await rig.work();
  await until(async () => (await rig.sql('select 1 from runs')).length);
  expect(await rig.finish()).toHaveLength(1);
  expect(await rig.json(['schedule', '--json'])).toMatchObject([
    { id: '1', kind: 'full', everyMs: 86_400_000, lastRunId: '1' },
  ]);
  expect((await rig.zamer(['schedule', 'remove', '1'])).status).toBe(0);
  expect((await rig.zamer(['schedule', 'remove', '1'])).status).toBe(2);
});

test('`filter` and `parse` need no services, and settings come from a .env that Notepad saved', async () => {
  const folder = scratchFolder();
  const zamer = (...args) =>
    startZamer(args, { AVITO_BASE_URL: 'http://127.0.0.1', ZAMER_DATA_DIR: '/dev/null/none' }, folder).ended;
  const listings = [900, 4000].map((price, index) => ({
    itemId: String(index + 1),
    title: 'Насос 1111111 новый',
    price,
  }));
  writeFileSync(join(folder, 'groups.jsonl'), JSON.stringify({ articulum: '1111111', listings }));
  const kept = async () =>
    (await zamer('filter', 'groups.jsonl')).stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).keep);
  expect(await kept()).toEqual([true, true]);
  writeFileSync(join(folder, '.env'), '\ufeffMIN_PRICE=1000\r\n');
  expect(await kept()).toEqual([false, true]);
  for (const blank of [' ', '\t', '  \r', '  # a comment']) {
    writeFileSync(join(folder, '.env'), `LOG_LEVEL=info\n${blank}\nMIN_PRICE=1000\n`);
    expect(await kept(), JSON.stringify(blank)).toEqual([false, true]);
  }

  writeFileSync(join(folder, 'page.html'), '<html></html>');
  expect(JSON.parse((await zamer('parse', 'page.html', '--status', '429')).stdout)).toMatchObject({
    kind: 'rate_limited',
  });
  expect(await zamer('parse')).toMatchObject({ status: 2, stderr: expect.stringContaining('--help') });
});
