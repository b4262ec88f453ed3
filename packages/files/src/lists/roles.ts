/** What each column of a table means, by its header and its values. */
import { FACT_ROLES, type FactRole } from '@zamer/domain';
import { readDays, readMoney, readStock } from './amounts.ts';
import { areCodes, areNames, brandsAmong, shareOf } from './column-values.ts';
import { currenciesOfHeader, currencyNamed, isForeign } from './currency.ts';
import { headerWords } from './header-words.ts';
import { isFitmentHeader } from './headers.ts';
import type { ListSource } from './options.ts';
import { WITHOUT_VAT } from './prices.ts';
import { BUYERS_PRICE, HEADERS, isPriceRole, mayBePrice, PRICE, RETAIL, titleFits } from './role-headers.ts';

/** Columns by index. */
export interface Roles {
  recognised: Partial<Record<FactRole, number>>;
  ambiguous: Partial<Record<FactRole, number[]>>;
}

/** A role that is here is settled, and null leaves it unused. */
export type ChosenColumns = Partial<Record<FactRole, number | null>>;

export interface FilledColumn {
  column: number;
  title: string;
  /** Its first filled cells. */
  values: string[];
}

/** Whether a column's values could have a meaning, whatever its header says. */
export function valuesFit(role: FactRole, values: readonly string[]): boolean {
  if (role === 'brand' || role === 'name') return !areCodes(values);
  if (role === 'aliases') return true;
  const read = {
    currency: currencyNamed,
    leadDays: readDays,
    cost: readMoney,
    ownPrice: readMoney,
    stock: readStock,
    minQuantity: readStock,
  }[role];
  return shareOf(values, read) >= 0.3;
}

/** Those that pass, unless none does. */
function preferring(columns: FilledColumn[], ...tests: ((column: FilledColumn) => unknown)[]): FilledColumn[] {
  return tests.reduce((kept, test) => (kept.length > 1 && kept.some(test) ? kept.filter(test) : kept), columns);
}

/** Of one price in several forms: with VAT, in roubles, and for one piece. */
const plainestPrices = (columns: FilledColumn[]) =>
  preferring(
    columns,
    ({ values }) => valuesFit('cost', values),
    ({ title }) => !WITHOUT_VAT.test(headerWords(title)),
    ({ title }) => !currenciesOfHeader(title).some(isForeign),
    ({ title }) => !headerWords(title).startsWith('стоимость'),
  );

function byHeader(role: FactRole, free: FilledColumn[], headers = HEADERS[role]): FilledColumn[] {
  const tiers = headers.map((header) =>
    free.filter(({ title }) => header.test(headerWords(title)) && titleFits(role, title)),
  );
  const best = tiers.map((tier) => tier.filter(({ values }) => valuesFit(role, values))).find(({ length }) => length);
  // A column of amounts that cannot be read is still that column, and its cells get warnings. "Склад" is mostly a town.
  const unread =
    role === 'brand' || role === 'name' ? [] : tiers.flat().filter(({ title }) => headerWords(title) !== 'склад');
  const found = best ?? unread.slice(0, 1);
  return isPriceRole(role) ? plainestPrices(found) : found;
}

function brandColumns(free: FilledColumn[]): FilledColumn[] {
  const headed = byHeader('brand', free);
  const fullest = Math.max(...free.map(({ values }) => values.length));
  const branded = free.filter(({ title, values }) => {
    const isOthers =
      isFitmentHeader(title) ||
      /аналог|кросс|замен|поставщик|источник|примечан|коммент|cross|supplier|source/.test(headerWords(title));
    return !isOthers && values.length >= fullest / 2 && brandsAmong(values);
  });
  // "Марка" may be the car's, and "Производитель" a country.
  const isSure = headed.some(({ title, values }) => HEADERS.brand[0]?.test(headerWords(title)) && brandsAmong(values));
  const suppliers = branded.filter(({ values }) => brandsAmong(values) === 'suppliers');
  if (!isSure && suppliers.length > 0) return preferring(suppliers, (column) => headed.includes(column));
  return headed.length > 0
    ? preferring(headed, ({ values }) => brandsAmong(values))
    : branded.length === 1
      ? branded
      : [];
}

function columnsFor(role: FactRole, free: FilledColumn[], source: ListSource, cost = -1): FilledColumn[] {
  if (role === 'brand') return brandColumns(free);
  const headed = byHeader(role, free);
  const unheaded = free.filter(({ title }) => !title);
  if (role === 'name') return [...headed, ...unheaded.filter(({ values }) => areNames(values))].slice(0, 1);
  if (role === 'currency') {
    const isPlain = (cell: string) => !/^\d/.test(cell) && currencyNamed(cell) && !/^(?:AMD|ALL|TOP|GEL)$/i.test(cell);
    const all = headed.length > 0 ? headed : free.filter(({ values }) => shareOf(values, isPlain) > 0.9);
    // Each of several prices may have its own.
    return preferring(all, ({ column }) => column === cost + 1).slice(0, 1);
  }
  if (role === 'leadDays' && headed.length === 0) {
    // "Доставка" may as well be its price.
    return free.filter(
      ({ title, values }) =>
        /доставка|delivery/i.test(title) && shareOf(values, (cell) => /\p{L}/u.test(cell) && readDays(cell)) > 0.5,
    );
  }
  if (role !== 'cost' || source !== 'supplier' || headed.length > 0) return headed;
  const buyers = byHeader('cost', free, [BUYERS_PRICE]);
  return buyers.length > 0 ? buyers : barePrices(free.filter(({ title }) => !RETAIL.test(headerWords(title))));
}

const barePrices = (free: FilledColumn[]) =>
  plainestPrices(free.filter(({ title }) => PRICE.test(headerWords(title)) && mayBePrice(title)));

/** `columns` are all that hold anything, but for the part numbers. */
export function findRoles(columns: FilledColumn[], given: ChosenColumns, source: ListSource): Roles {
  const chosen: ChosenColumns = source === 'supplier' ? { ...given, ownPrice: null } : given;
  const roles: Roles = { recognised: {}, ambiguous: {} };
  const taken = new Set(Object.values(chosen));
  const free = () => columns.filter(({ column }) => !taken.has(column));
  const indices = (found: FilledColumn[]) => found.map(({ column }) => column);

  for (const role of FACT_ROLES) {
    const choice = chosen[role];
    if (choice === null) continue;
    const [first, ...others] =
      choice === undefined ? indices(columnsFor(role, free(), source, roles.recognised.cost)) : [choice];
    if (first === undefined) continue;
    // A wrong amount or brand gives a wrong figure.
    if (others.length === 0) roles.recognised[role] = first;
    else roles.ambiguous[role] = [first, ...others];
    for (const column of [first, ...others]) taken.add(column);
  }

  const isOpen = (role: FactRole) => !(role in chosen || role in roles.recognised || role in roles.ambiguous);
  const cost = columns.find(({ column }) => column === roles.recognised.cost);
  // Beside "Цена" and "Цена, руб.", the currency is that of the first.
  const isConverted =
    cost &&
    currenciesOfHeader(cost.title).length > 0 &&
    free().some(({ title }) => /цен|закуп|price|cost/.test(headerWords(title)));
  if (isConverted && chosen.currency === undefined) delete roles.recognised.currency;

  if (source === 'supplier') {
    const amounts = free().filter(({ values }) => valuesFit('cost', values));
    if (isOpen('cost') && amounts.length > 0) roles.ambiguous.cost = indices(amounts);
    return roles;
  }
  // In the dealer's own list a bare "Цена" may be either price, unless the cost stands beside it.
  const prices = barePrices(free());
  const [only, second] = prices;
  if (!only) return roles;
  const isOwn =
    chosen.cost === undefined && cost && !second && !/опт|wholesale|закуп|cost|purchase/.test(headerWords(only.title));
  if (isOwn && isOpen('ownPrice')) roles.recognised.ownPrice = only.column;
  else for (const role of ['cost', 'ownPrice'] as const) if (isOpen(role)) roles.ambiguous[role] = indices(prices);
  return roles;
}
