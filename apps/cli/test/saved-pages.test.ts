import { createServer } from 'node:http';

import { render } from '@zamer/messages';
import { describe, expect, onTestFinished, test } from 'vitest';

import { load, names, present } from '../../../packages/avito/test/saved-pages.ts';
import { startRig } from './support/rig.ts';
import { ROOT, startZamer, until } from './support/zamer.ts';

/** Points every outside address, however it is escaped, at a path on the replaying server itself. */
const neutralised = (html) =>
  html.replace(/(?:https?:)?(?:\/\/|\\\/\\\/|\\u002F\\u002F)(?=[a-z\d-]+(?:\.[a-z\d-]+)+)/gi, '/outside/');

async function replay(pageFor) {
  const server = createServer((request, response) => {
    const page = pageFor(new URL(request.url, 'http://127.0.0.1'));
    response
      .writeHead(page ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' })
      .end(page && neutralised(page.html));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

const ofKind = (...kinds) => names.map(load).filter(({ expected }) => kinds.includes(expected.kind));

describe.skipIf(!present)('the real pages in ../shared', () => {
  test('`zamer parse` reads a saved page, compressed or not', async () => {
    const name = names.find((each) => each.startsWith('card'));
    const { stdout } = await startZamer(['parse', `${ROOT}/../shared/avito-pages/${name}.html.gz`]).ended;
    expect(JSON.parse(stdout)).toMatchObject(load(name).expected);
  });

  test.each(['lean', 'full'])(
    'pass through the browser to the database with the same readings in %s mode',
    { timeout: 180_000 },
    async (mode) => {
      const [catalogs, cards, [removed]] = [ofKind('catalog'), ofKind('card'), ofKind('removed')];
      const AVITO_BASE_URL = await replay(({ pathname, searchParams }) =>
        searchParams.has('q')
          ? catalogs[Number(searchParams.get('q')) - 900_000]
          : [...cards, removed].find(({ expected }) => pathname === `/${expected.card?.itemId ?? 77}`),
      );
      const rig = await startRig(
        {},
        { AVITO_BASE_URL, BROWSER_MODE: mode, CATALOG_MAX_PAGES: '1', TOTAL_BROWSER_WORKERS: '1' },
      );
      await rig.work();

      const rows = await rig.finish(await rig.enqueue(catalogs.map((_, index) => String(900_000 + index))));
      expect(rows.map(({ listings }) => listings)).toMatchObject(catalogs.map(({ expected }) => expected.listings));

      const itemIds = [...cards.map(({ expected }) => expected.card.itemId), '77'];
      await rig.finish(await rig.begin({ kind: 'reparse', itemIds }));
      const stored = await rig.sql(
        `select item_id as "itemId", title, price::float8, views_total as "viewsTotal", characteristics from listings where status = 'success'`,
      );
      expect(stored).toEqual(expect.arrayContaining(cards.map(({ expected }) => expected.card)));
      expect(await rig.sql(`select item_id from listings where status = 'unavailable'`)).toEqual([{ item_id: '77' }]);
    },
  );

  test('that are no results are never read as an empty search', { timeout: 180_000 }, async () => {
    const words = { blocked: /^blocked/, challenge: /^challenge/, unknown: /^(unrecognised|removed|redirect)/ };
    // A fleet for each, since the trial after one page's pause would leave its own result on the next row.
    for (const page of ofKind('blocked', 'challenge', 'unknown')) {
      const rig = await startRig({}, { AVITO_BASE_URL: await replay(() => page), RETRY_BASE_MS: '1' });
      await rig.enqueue(['900000']);
      const fleet = await rig.work();
      const [row] = await until(async () => {
        const rows = await rig.sql('select state, failure_detail from run_articulums where failure_detail is not null');
        return rows.length > 0 && rows;
      });
      expect(['CATALOG_PARSING', 'FAILED']).toContain(row.state);
      expect(render(row.failure_detail, 'en')).toMatch(words[page.expected.kind]);
      await fleet.stop();
    }
  });
});
