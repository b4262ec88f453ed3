import { expect, test } from 'vitest';

import { listRows } from '../src/rows.ts';

const entry = (spelling, facts) => ({ spelling, cells: [], facts });
const known = (brandKey, facts) => ({ partId: brandKey, number: '32650', brandKey, facts });
const [nrf] = await listRows([entry('32650', { brand: 'NRF' })], [], false);
const [febi] = await listRows([entry('32650', { brand: 'Febi' })], [], false);
const NRF = known(nrf.brandKey, { brand: 'NRF', cost: 900, stock: 2 });
const FEBI = known(febi.brandKey, { brand: 'Febi', cost: 400 });
const factsOf = async (...given) => (await listRows(...given)).map(({ facts }) => facts);

test('a bare number means the one part that is known under it, with what earlier lists said', async () => {
  expect(await factsOf([entry('32-650')], [NRF], false)).toEqual([NRF.facts]);
});

test('where suppliers share it, a list gets a part without a brand, and a check gets them all', async () => {
  expect(await listRows([entry('32650')], [NRF, FEBI], false)).toMatchObject([{ brandKey: '', facts: {} }]);
  expect(await factsOf([entry('32650')], [NRF, FEBI], true)).toEqual([NRF.facts, FEBI.facts]);
});

test('a bare row does not take the part that another row of the list names', async () => {
  const rows = await listRows([entry('32650'), entry('32650', { brand: 'NRF' })], [NRF], false);
  expect(rows.map(({ brandKey }) => brandKey)).toEqual(['', NRF.brandKey]);
});

test("a part without a brand takes a list's, unless the list has two or the part is a car maker's", async () => {
  const learns = async (part, ...brands) => {
    const entries = brands.map((brand) => entry('32650', { brand }));
    return (await listRows(entries, [part], false)).some(({ learnsBrand }) => learnsBrand);
  };
  expect(await learns(known('', {}), 'NRF')).toBe(true);
  expect(await learns(known('', {}), 'NRF', 'Febi')).toBe(false);
  expect(await learns(known('', { brand: 'Toyota' }), 'NRF')).toBe(false);
});

test('a blank cost in a list that has costs is blank, while a column that the list lacks is inherited', async () => {
  expect((await factsOf([entry('32650'), entry('111111', { cost: 5 })], [NRF], false))[0]).toEqual({
    brand: 'NRF',
    stock: 2,
  });
});
