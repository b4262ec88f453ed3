import { expect, test } from 'vitest';

import { partNumbers } from '../../cli/test/support/answers.ts';
import { startRig } from '../../cli/test/support/rig.ts';
import { serve } from './support.ts';

test("a table's download names its filters, and how many rows there are without them", async () => {
  const rig = await startRig({ stock: (number) => ({ genuine: number.startsWith('A') ? 1 : 2 }) });
  await rig.work();
  await rig.finish(await rig.enqueue(partNumbers(3)));
  const { ask } = await serve(rig);
  for (const path of ['/parts.report', '/runs/1/report']) {
    const { body } = await ask(`${path}?format=html&to.rivals=1&certainty=doubtful`);
    expect(body).toContain('Part numbers: 1 of 3 (How sure: Doubtful; Rivals: up to 1)');
    expect(JSON.parse((await ask(`${path}?format=json`)).body).run).not.toHaveProperty('narrowed');
  }
});
