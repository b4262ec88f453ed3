import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

import { expect, it, onTestFinished } from 'vitest';

import { auditDatabase, differences } from '../../../../scripts/faults/audit.ts';
import { FAULTS, schedule } from '../../../../scripts/faults/catalogue.ts';
import { seededDice } from '../../../../scripts/faults/dice.ts';
import { startRig } from '../support/rig.ts';
import { ROOT } from '../support/zamer.ts';

async function chaos(...args) {
  const child = spawn(join(ROOT, 'scripts/chaos'), args, { stdio: ['ignore', 'pipe', 'pipe'] });
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  onTestFinished(async () => {
    child.kill();
    await ended;
  });
  const [stdout, stderr, [status]] = await ended;
  return { status, stdout, stderr };
}

it('reports the same after one fault of every kind as undisturbed', { timeout: 600_000 }, async () => {
  const { status, stdout, stderr } = await chaos('--seed', '7', '--no-timings', '--json');

  expect(stdout, stderr).not.toBe('');
  const findings = JSON.parse(stdout);
  expect(findings.problems, stderr).toEqual([]);
  expect(findings.faults).toEqual(Object.fromEntries(Object.keys(FAULTS).map((name) => [name, 1])));
  expect(findings.listings).toBeGreaterThan(300);
  expect(status).toBe(0);
});

it('refuses a count of faults that is no number', async () => {
  expect(await chaos('--faults', 'many')).toMatchObject({ status: 2, stderr: expect.stringContaining('whole number') });
});

it('draws the order of faults from the seed', () => {
  const drawn = (seed) => schedule(seededDice(seed), 40);

  expect(drawn(1)).toHaveLength(40);
  expect(drawn(1)).toEqual(drawn(1));
  expect(drawn(1)).not.toEqual(drawn(2));
});

it('names a changed price and an extra listing, but not the time of reading', () => {
  const clean = { listings: [{ price: 5000, readAt: 'noon' }] };
  const harmed = { listings: [{ price: 4000, readAt: 'night' }, { price: 1 }] };

  expect(differences(harmed, clean, 'A')).toEqual([
    'A.listings.0.price is 4000, not 5000',
    'A.listings.1 is {"price":1}, not undefined',
  ]);
});

it('notices each kind of damage to a database', async () => {
  const rig = await startRig();
  await rig.enqueue(['51117294477']);
  expect(await auditDatabase(rig.sql)).toEqual([]);

  await rig.sql(`update run_articulums set found = 1`);
  await rig.sql(`insert into run_cards (run_id, item_id) values (1, 1)`);
  await rig.sql(`insert into run_tallies values (1, 'DONE', 1)`);
  await rig.sql(`insert into leases (proxy_id, holder, expires_at) values (1, 'ghost', 'infinity')`);
  await rig.sql(`update proxies set disabled_reason = 'credentials'`);

  expect(await auditDatabase(rig.sql)).toHaveLength(5);
});
