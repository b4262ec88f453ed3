import { readList } from '@zamer/files';
import { listSubject } from '@zamer/operations';
import { readArticulum } from '@zamer/store';
import { expect, test } from 'vitest';

import { startRig } from './support/rig.ts';

test('a list of 200 long headers is stored in proportion to its file', async () => {
  const headers = Array.from(
    { length: 199 },
    (_, at) => `Очень длинный заголовок с пояснением поставщика, вариант ${at}`,
  );
  const rows = Array.from({ length: 3000 }, (_, at) => `A${2_050_000_000 + at}${';'.repeat(headers.length)}x`);
  const file = Buffer.from([['Артикул', ...headers].join(';'), ...rows].join('\n'));
  const rig = await startRig();
  await rig.begin(listSubject(await readList(file, { name: 'wide.csv' })));

  // As text, since compression on disk would hide headers that are repeated in every row.
  const [{ bytes }] = await rig.sql(`
    select (select sum(octet_length(w::text)) from run_articulums w) + (select sum(octet_length(p::text)) from parts p) as bytes`);
  expect(Number(bytes)).toBeLessThan(20 * file.length);
  const run = await rig.run();
  expect([run.columns, (await readArticulum(rig.db, run, 3000)).cells.at(-1)]).toEqual([headers, 'x']);
});
