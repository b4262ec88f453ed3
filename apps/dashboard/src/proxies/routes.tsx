import { isPooled, readProxies } from '@zamer/fleet';
import { message, type Text } from '@zamer/messages';
import { addProxies, agreeToDirect, changeExits } from '@zamer/operations';
import { listExits, readPool } from '@zamer/store';
import { Router } from 'express';

import { NotFound } from '../failures.tsx';
import { formOf, readForm } from '../form-body.ts';
import type { DashboardOptions } from '../options.ts';
import { nameOf, PROXY_STATES, ProxiesPage } from './page.tsx';
import { oneOf, pageNumber, pageOf, readQuery, searchText } from '../query.ts';
import { send } from '../ui/page.tsx';
import { finish, readerOf } from '../visit.ts';

export function proxyRoutes(options: DashboardOptions): Router {
  const { db, settings } = options;
  const router = Router();

  async function exitOf(id: string) {
    const exit = (await listExits(db)).find((each) => each.id === id);
    if (!exit) throw new NotFound(message('exits.no_such', { id }));
    return exit;
  }

  router.get('/proxies', async (request, response) => {
    const query = readQuery(request, { page: pageNumber, state: oneOf(PROXY_STATES).optional(), q: searchText });
    const { page, state, q = '' } = query;
    const [exits, pool] = await Promise.all([listExits(db), readPool(db, isPooled(settings))]);
    const matching = exits.filter(
      (exit) => (!state || exit.state === state) && exit.address.toLowerCase().includes(q.toLowerCase()),
    );
    send(response, <ProxiesPage {...{ exits, pool, state, q }} {...pageOf(matching, page)} />);
  });

  router.post('/proxies', readForm, async (request, response) => {
    const notes: Text[] = [];
    const log = { warn: ({ text }: { text?: Text }) => notes.push(text ?? '') };
    const { t, say } = readerOf(request);
    const proxies = readProxies(formOf(request).get('list') ?? '', t('exits.pasted'), log);
    const outcome = [t('exits.added_here', await addProxies(db, proxies)), ...notes.map(say)].join(' ');
    finish(response, '/proxies', outcome, notes.length === 0 ? 'good' : 'bad');
  });

  router.post('/proxies/direct', async (_request, response) => {
    await agreeToDirect(options);
    finish(response, '/proxies', message('exits.agreed'));
  });

  router.post('/proxies/:id/remove', async (request, response) => {
    const exit = (await listExits(db)).find(({ id, source }) => id === request.params.id && source === 'manual');
    if (exit) await changeExits(db, 'removed', [exit]);
    finish(response, '/proxies', message('exits.removed_here'));
  });

  router.post('/proxies/:id/block', async (request, response) => {
    const exit = await exitOf(request.params.id);
    if (exit.source === 'direct') return finish(response, '/proxies', message('exits.direct_stays'), 'bad');
    await changeExits(db, 'blocked', [exit]);
    finish(response, '/proxies', message('exits.blocked_one', { address: exit.address }));
  });

  router.post('/proxies/:id/unblock', async (request, response) => {
    const exit = await exitOf(request.params.id);
    await changeExits(db, 'unblocked', [exit]);
    finish(response, '/proxies', message('exits.unblocked_one', { address: nameOf(exit) }));
  });

  return router;
}
