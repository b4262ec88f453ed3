import { sql } from 'kysely';
import { expect, test } from 'vitest';

import { amountIn, dateIn } from '../src/conclusions/cell-values.ts';
import { emptyStore } from './store.ts';

test("a dealer's cell is an amount, a date or neither", async () => {
  const { db } = await emptyStore();
  const CELLS = [
    ['15,090.00', 15_090, null],
    ['15.090,50', 15_090.5, null],
    ['15\u00a0090,5 руб.', 15_090.5, null],
    ['$1,215,090', 1_215_090, null],
    ['1.215.090', 1_215_090, null],
    ['1,250', 1.25, null],
    ['12.05', 12.05, null],
    ['>10', 10, null],
    ['−3', -3, null],
    ['05.01.2027', null, '2027-01-05'],
    ['5/1/27 14:30', null, '2027-01-05'],
    ['31.12.1999 г.', null, '1999-12-31'],
    ['2027-01-05 10:00:00', null, '2027-01-05'],
    ['склад 5', null, null],
    ['', null, null],
  ];
  const cell = sql`cell`;
  const { rows } = await sql`
    select cell, ${amountIn(cell)} as amount, ${dateIn(cell)} as date from unnest(${CELLS.map(([text]) => text)}::text[]) cell
  `.execute(db);
  expect(rows.map(Object.values)).toEqual(CELLS);
});
