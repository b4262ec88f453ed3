import { CERTAINTIES, certaintyOf } from '@zamer/domain';
import { LIST_LIMITS } from '@zamer/files';
import { listExits, listRuns, pauseRun } from '@zamer/store';
import { expect, test } from 'vitest';
import writeXlsx from 'write-excel-file/node';

import { startRig } from '../../cli/test/support/rig.ts';
import { serve } from './support.ts';

const numbers = (count) => Array.from({ length: count }, (_, index) => `A${2050000001 + index}`);
const rowsOf = ({ body }) => [...body.matchAll(/<b>(A\d+)<\/b>/g)].map(([, number]) => number);

/** 120 finished articulums: the nth has n offers from n × 100 ₽, and every tenth has failed instead. */
async function finishedRun() {
  const rig = await startRig();
  await rig.enqueue(numbers(120));
  await rig.sql(
    `with done as (update run_articulums set state = 'DONE', outcome = 'priced' where position % 10 > 0 returning *)
     insert into appraisals (run_id, position, final, adopted, part_id, searched_at, observed_at, criteria_id, scope, outcome, figures, verdicts, gone, reading_ids, review_keys)
     select run_id, position, true, true, part_id, now(), now(), criteria_id, '', outcome,
       jsonb_build_object('offers', position, 'minPrice', position * 100), '[]', '[]', '{}', '{}' from done`,
  );
  await rig.sql(
    `update run_articulums set state = 'FAILED', outcome = 'failed', failed_in = 'CATALOG_PARSING', failure_reason = 'attempt_limit' where position % 10 = 0`,
  );
  return { rig, ...(await serve(rig)) };
}

test('a new installation explains each empty page, and a wrong address gets a page too', async () => {
  const { ask } = await serve(await startRig());
  const EXPECTED = [
    ['/', 200, 'Nothing has been measured yet'],
    ['/runs', 200, 'No runs yet'],
    ['/proxies', 200, 'direct connection'],
    ['/incidents', 200, 'No incidents'],
    ['/runs/7', 404, 'There is no run 7'],
    ['/runs/99999999999999999999/report', 404, 'There is no run'],
    ['/incidents/x', 404, 'There is no incident x'],
    ['/upload/old', 404, 'upload the file again'],
    ['/nowhere', 404, 'no page at this address'],
    ['/runs?page=-1', 400, 'cannot be used: &quot;-1&quot;'],
    ['/runs/%E0', 400, 'could not be read'],
  ];
  for (const [path, status, words] of EXPECTED) {
    const answer = await ask(path);
    expect(answer, path).toMatchObject({ status, body: expect.stringContaining(words) });
    expect(answer.body).not.toMatch(/node_modules|\.tsx?:\d/);
  }
});

test("a run's table is paged, sorted, searched and filtered", async () => {
  const { ask } = await finishedRun();
  const rows = async (query) => rowsOf(await ask(`/runs/1?${query}`));
  const all = numbers(120);
  expect(await rows('page=2')).toEqual(all.slice(50, 100));
  expect(await rows('page=99')).toEqual(all.slice(100));
  expect((await rows('sort=minPrice&direction=desc')).slice(0, 2)).toEqual([all[118], all[117]]);
  expect(await rows(`q=${encodeURIComponent('а 205 000 00 42')}&minOffers=`)).toEqual([all[41]]);
  expect(await rows('outcome=failed')).toEqual(all.filter((_, index) => index % 10 === 9));
  expect(await rows('minOffers=117&minPrice=11800')).toEqual([all[117], all[118]]);
  expect((await ask('/runs/1?q=%00none')).body).toContain('No part matches');
  expect((await ask('/runs/1?sort=spelling')).status).toBe(400);
});

test("parts are sorted and filtered by any figure and by the dealer's own columns, and a download has the same rows", async () => {
  const rig = await startRig();
  const cells = [
    ['20 000,50 руб.', 'склад Б'],
    ['900', 'склад А'],
    ['', 'склад А'],
    ['1 200', 'витрина'],
    ['', ''],
  ];
  const entries = numbers(5).map((spelling, index) => ({ spelling, cells: cells[index] }));
  await rig.begin({ kind: 'full', entries, columns: ['Опт', 'Место'] });
  const old = new Date(Date.now() - 9 * 86_400_000).toISOString();
  const sure = { marketPrice: 5000, marketVerified: true, measuredAt: new Date().toISOString() };
  const states = [
    { ...sure, score: 900, measuredAt: old },
    { ...sure, score: 5, rivals: 2 },
    { ...sure, score: 999, marketVerified: undefined },
    {},
    { ...sure, score: 1000, marketThin: true },
  ];
  await rig.sql(
    `with appraised as (
       insert into appraisals (run_id, position, final, adopted, part_id, searched_at, observed_at, criteria_id, scope, outcome, figures, verdicts, gone, reading_ids, review_keys)
       select run_id, position, true, true, part_id, now(), now(), criteria_id, '', 'priced', $1::jsonb -> position - 1, '[]', '[]', '{}', '{}' from run_articulums returning *
     ) insert into states (part_id, region, shown, stale, appraisal_id, outcome, figures) select part_id, '', true, false, id, outcome, figures from appraised`,
    [JSON.stringify(states)],
  );
  const { ask } = await serve(rig);
  const [a, b, c, d, e] = numbers(5);
  const VIEWS = [
    [{ sort: 'buy' }, [b, e, a, c, d]],
    [{ sort: 'score', direction: 'asc' }, [b, a, c, e, d]],
    [{ sort: 'column:Опт' }, [b, d, a, c, e]],
    [{ 'from.column:Опт': '1000', 'to.column:Опт': '20000' }, [d]],
    [{ 'has.column:Место': 'СКЛАД а', 'to.rivals': '1' }, [c]],
    [{ q: 'витрина' }, [d]],
    [{ q: '205 000 00 02' }, [b]],
  ];
  for (const [view, rows] of VIEWS) {
    const query = new URLSearchParams(view);
    expect(rowsOf(await ask(`/parts?${query}`)), String(query)).toEqual(rows);
    const { articulums } = JSON.parse((await ask(`/parts.report?format=json&${query}`)).body);
    expect(articulums.map(({ articulum }) => articulum)).toEqual(rows);
  }
  for (const certainty of CERTAINTIES) {
    const { articulums } = JSON.parse((await ask(`/parts.report?format=json&certainty=${certainty}`)).body);
    expect(articulums.map((part) => certaintyOf(part, new Date()))).toEqual([certainty]);
  }
});

test('what a cancelled run did not reach does not read as pending', async () => {
  const rig = await startRig();
  await rig.enqueue(numbers(2));
  const { ask, post } = await serve(rig);
  await post('/runs/1/cancel');
  for (const path of ['/runs/1', '/fleet', '/runs/1/articulums/1']) {
    const { body } = await ask(path);
    expect(
      [/cancelled before this part number|outcome=pending">Cancelled/.test(body), /Pending|Not started/.test(body)],
      path,
    ).toEqual([true, false]);
  }
});

test('reports are attachments in four formats and two languages, with the filters applied', async () => {
  const { ask } = await finishedRun();
  const STARTS = { json: /^\{/, csv: /^A2050000001;Priced;1;/m, html: /^<!doctype html>/i, xlsx: /^PK/ };
  for (const [format, start] of Object.entries(STARTS)) {
    const { headers, body } = await ask(`/runs/1/report?format=${format}`);
    expect(headers['content-disposition']).toBe(`attachment; filename=zamer-run-1.${format}`);
    expect(body).toMatch(start);
  }
  const { body } = await ask('/runs/1/report?format=csv&lang=ru&minOffers=5&minPrice=600&maxPrice=700');
  expect(body).toContain('Артикул');
  expect(body.match(/A205\d+/g)).toEqual(numbers(7).slice(5));

  const refusal = await ask('/runs/1/report?minPrice=2&maxPrice=1');
  expect([refusal.status, refusal.headers['content-disposition']]).toEqual([400, undefined]);
});

test('the count of incomplete searches leads to their rows, and the report follows', async () => {
  const { rig, ask } = await finishedRun();
  await rig.sql(`update run_articulums set incomplete_reason = 'max_pages' where position in (3, 77)`);
  const expected = [numbers(3)[2], numbers(77)[76]];
  expect((await ask('/runs/1')).body).toMatch(/href="[^"]*incomplete=on[^>]*>Incomplete searches <b>2</);
  const table = await ask('/runs/1?incomplete=on');
  expect(rowsOf(table)).toEqual(expected);
  expect(table.body).toContain('name="incomplete" value="on"');
  expect((await ask('/runs/1/report?format=csv&incomplete=on')).body.match(/A205\d+/g)).toEqual(expected);
  const { articulums } = await rig.json(['report', '--incomplete']);
  expect(articulums.map(({ articulum }) => articulum)).toEqual(expected);
});

test('a run is retried, paused, resumed and cancelled, and a stale button changes nothing', async () => {
  const { rig, post } = await finishedRun();
  const seen = [];
  for (const action of ['cancel', 'retry', 'pause', 'resume', 'cancel', 'resume']) {
    await post(`/runs/1/${action}`);
    const { status, states } = await rig.run();
    seen.push(`${status} ${states.FAILED}`);
  }
  expect(seen).toEqual(['finished 12', 'running 0', 'paused 0', 'running 0', 'cancelled 0', 'cancelled 0']);
});

test('a run that spent its tokens resumes only under a larger budget', async () => {
  const rig = await startRig();
  await pauseRun(rig.db, await rig.enqueue(numbers(1)), 'budget');
  await rig.sql('update runs set tokens = 100, token_budget = 100');
  const resume = async (AI_TOKEN_BUDGET) => (await serve(rig, { AI_TOKEN_BUDGET })).post('/runs/1/resume');
  expect(await resume('100')).toMatchObject({ status: 409, body: expect.stringContaining('AI_TOKEN_BUDGET') });
  await resume('500');
  expect(await rig.run()).toMatchObject({ status: 'running', tokenBudget: 500 });
});

test('a reparse by ids lists its loose items, page by page', async () => {
  const rig = await startRig();
  const itemIds = Array.from({ length: 60 }, (_, index) => String(7000000001 + index));
  await rig.begin({ kind: 'reparse', itemIds });
  const { ask } = await serve(rig);
  expect((await ask('/runs/1')).body).toMatch(/0 of 60 cards.*Listings read by id: 60.*7000000020.*See all 60/);
  expect((await ask('/runs/1/items?page=2')).body.match(/(?<=>)7\d{9}/g)).toEqual(itemIds.slice(50));
});

test("a resting proxy shows its last problem and its share of good pages, in the reader's language, and can be blocked", async () => {
  const rig = await startRig();
  await rig.addProxies(['127.0.0.1:20000']);
  const problem = { code: 'problem.blocked', params: { detail: 'HTTP 403' } };
  const [{ id }] = await rig.sql(
    `update proxies set successes = 3, failures = 1, problem = $1, problem_at = now(), quarantine_reason = 'blocked',
      quarantined_until = now() + interval '1 hour' where port = 20000 returning id`,
    [problem],
  );
  const { ask, post } = await serve(rig);
  const { body } = await ask('/proxies');
  expect(body).toMatch(/data-refresh[^]*Resting[^]*The block page \(HTTP 403\)[^]*75%[^]*3 of 4/);
  expect(body).toContain(`/proxies/${id}/block`);
  expect((await ask('/proxies?lang=ru')).body).toMatch(/Отдыхает[^]*Страница блокировки/);
  expect((await rig.zamer(['proxies', 'list'])).stdout).toMatch(
    /Resting: blocked by the site +3 +1 +75%.*the block page/,
  );
  await post(`/proxies/${id}/block`);
  expect(await listExits(rig.db)).toMatchObject([{ state: 'disabled', problem }]);
});

test('a run that ended with failures does not look like a clean one', async () => {
  const { rig, ask } = await finishedRun();
  for (const path of ['/fleet', '/runs', '/runs/1']) {
    const { body } = await ask(path);
    expect(body).toContain('Finished with failures');
    expect(body).not.toContain('badge finished');
  }
  expect((await rig.zamer(['status'])).stdout).toMatch(/is finished with failures[^]*12 part numbers.*zamer retry 1/);
});

test('proxies are paged without their passwords, and blocking one lowers the live count', async () => {
  const rig = await startRig();
  await rig.addProxies(Array.from({ length: 70 }, (_, index) => `http://user:hunter2@127.0.0.1:${20000 + index}`));
  await rig.sql(`update proxies set health = 'alive', answered_at = now()`);
  const { ask, post } = await serve(rig);
  const { body } = await ask('/proxies?page=2');
  expect(body.match(/user@127/g)).toHaveLength(20);
  expect(body).not.toContain('hunter2');

  const [{ id, address }] = await listExits(rig.db);
  await post(`/proxies/${id}/block`);
  expect((await ask('/proxies?state=disabled')).body.match(/http:\/\/user@[\d.:]+/g)).toEqual([address]);
  expect((await ask('/fleet')).body).toContain('<dt>Live</dt><dd>69<');
  await post(`/proxies/${id}/unblock`);
  expect((await ask('/fleet')).body).toContain('<dt>Live</dt><dd>70<');
});

test('clicks on Start at once make one run, with the token budget', async () => {
  const { upload, post, db } = await serve(await startRig(), { AI_TOKEN_BUDGET: '900' });
  const { path } = await upload('Прайс.txt', numbers(3).join('\n'));
  expect(await listRuns(db)).toEqual([]);
  const answers = await Promise.all([1, 2, 3].map(() => post(`${path}/start`)));
  expect(answers.map(({ headers }) => headers.location)).toEqual(['/runs/1', '/runs/1', '/runs/1']);
  expect(await listRuns(db)).toMatchObject([{ name: 'Прайс.txt', total: 3, tokenBudget: 900, foreground: false }]);
});

test('an ambiguous column is named without uploading again', async () => {
  const { upload, post, url } = await serve(await startRig());
  const unclear = await upload('two.csv', '51117294477;A2050000001\n63117263231;A2050000002\n');
  expect(unclear).toMatchObject({ status: 422, body: expect.stringContaining('not clear which column') });
  expect(unclear.body).not.toContain('--column');
  expect((await post(`${unclear.path}/start`)).status).toBe(400);
  const chosen = await fetch(`${url}${unclear.path}/column`, {
    method: 'POST',
    body: new URLSearchParams({ column: 'B' }),
  });
  expect(rowsOf({ body: await chosen.text() })).toEqual(numbers(2));
});

test('an empty, missing or oversized upload is explained', async () => {
  const { upload, post } = await serve(await startRig());
  expect(await upload('empty.txt', '')).toMatchObject({ status: 422, body: expect.stringContaining('is empty') });
  expect(await post('/upload')).toMatchObject({ status: 400, body: expect.stringContaining('Choose a file') });
  expect(await upload('huge.txt', new Uint8Array(LIST_LIMITS.bytes + 1))).toMatchObject({
    status: 413,
    body: expect.stringMatching(/role="alert">This file is larger than 64 MB/),
  });
});

test('a sheet and a cost are chosen in the preview, and the run has what it showed', async () => {
  const { upload, post, url, db } = await serve(await startRig());
  const sheet = (name, number) => ({
    sheet: name,
    data: [
      ['Артикул', 'Цена'],
      [number, '20 000,00 руб.'],
    ],
  });
  const first = await upload(
    'makes.xlsx',
    await writeXlsx([sheet('VAG', '06H121026DD'), sheet('BMW', '51117294477')]).toBuffer(),
  );
  expect(first.body).toMatch(/Which column holds the cost\? It could be B: Цена.*Start measuring 2 part numbers/s);
  const body = new URLSearchParams({ sheet: 'BMW', cost: 'Цена' });
  const chosen = await fetch(`${url}${first.path}/column`, { method: 'POST', body });
  expect(await chosen.text()).toMatch(/VAG&quot; was not read.*data-label="Cost">20,000\s₽/s);
  await post(`${new URL(chosen.url).pathname}/start`);
  expect(await listRuns(db)).toMatchObject([{ total: 1 }]);
});

test('pasted numbers are previewed, and a long list is started whole', async () => {
  const { post, url, db } = await serve(await startRig());
  const body = new FormData();
  body.set('numbers', numbers(1200).join(', '));
  const preview = await fetch(`${url}/upload`, { method: 'POST', body });
  expect(await preview.text()).toContain('The first 1,000 of 1,200 are shown');
  await post(`${new URL(preview.url).pathname}/start`);
  expect(await listRuns(db)).toMatchObject([{ name: 'Typed numbers', total: 1200 }]);
});
