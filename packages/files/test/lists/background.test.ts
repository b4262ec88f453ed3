import { describe, expect, it } from 'vitest';
import { readListFile, readListInBackground } from '../../src/lists/index.ts';
import { refusal, saved } from './samples.ts';

describe('a list that is read in the background', () => {
  const text = `Артикул;Закупка\n${Array.from({ length: 9000 }, (_, at) => `LR${100_000 + at};${at}`).join('\n')}\nLR100000;5\n-;1`;
  const counts = { entries: 9000, duplicates: 1, rejected: 1, warnings: 0 };

  it('is the same list', async () => {
    const path = saved(text);
    expect(await readListInBackground(path, { name: 'list' })).toEqual({ ...(await readListFile(path)), counts });
  });

  it('brings back only the rows that are asked for', async () => {
    expect(await readListInBackground(saved(text), { name: 'list', keep: 2 })).toMatchObject({
      entries: [{ spelling: 'LR100000' }, { spelling: 'LR100001' }],
      counts,
    });
  });

  it('is refused under its own name', async () => {
    const reading = readListInBackground(saved('GDB1330;0004212112\nGDB1331;06E103404'), { name: 'mine.csv' });
    await expect(reading).rejects.toMatchObject(refusal(/which column of mine\.csv/));
  });
});
