/** The work that the faults fall on: lists that are run, and between them suppliers' lists, which watching measures. */
import type { PageRequest } from '../../apps/sandbox/src/index.ts';
import type { Fleet } from './fleet.ts';
import { partNumber } from './stage.ts';

export const FEED_EVERY_MS = 500;
const FEWEST_UNSTARTED = 4;

export interface List {
  numbers: string[];
  /** Its name and its lines, unless the list is run. */
  supplier: { name: string; lines: string[] } | null;
}

/** A supplier also undercuts the one before, so that its load changes parts that are measured, or being measured. */
function listAfter(lists: readonly List[], length: number): List {
  const numbers = Array.from({ length }, (_, index) => partNumber(lists.length * length + index));
  if (lists.length % 2 === 0) return { numbers, supplier: null };
  const offered = [...numbers, ...(lists.at(-2)?.numbers ?? [])];
  const lines = ['Артикул;Закупка', ...offered.map((number) => `${number};${900 - (lists.length % 500)}`)];
  return { numbers, supplier: { name: `Supplier ${lists.length}`, lines } };
}

export const hand = (fleet: Fleet, { numbers, supplier }: List) =>
  supplier ? fleet.load(supplier.name, supplier.lines) : fleet.enqueue(numbers);

/** How much work the faults outlast is not known beforehand, so another list is handed in whenever it runs low. */
export function feeder(fleet: Fleet, listLength: number) {
  const lists: List[] = [];
  let lookedAt = 0;
  async function feed(): Promise<void> {
    if (Date.now() - lookedAt < FEED_EVERY_MS) return;
    lookedAt = Date.now();
    const unstarted = await fleet.sql(`
      select from parts p where not exists (select from run_articulums where part_id = p.id and state <> 'NEW')
      limit ${FEWEST_UNSTARTED}`);
    if (unstarted.length === FEWEST_UNSTARTED) return;
    const list = listAfter(lists, listLength);
    lists.push(list);
    if (list.supplier) await fleet.killLoad(list.supplier.name, list.supplier.lines);
    await hand(fleet, list);
  }
  return { lists, feed };
}

/** Rows that are open, parts that watching has yet to measure, and states that have yet to take in a load. */
export async function countOpenWork(fleet: Fleet): Promise<number> {
  const open = await fleet.sql(`
    select from run_articulums where finished_at is null
    union all select from current_parts where stale is not false`);
  return open.length;
}

/** What watching has concluded of the suppliers' parts, by number. */
export async function readWatched(fleet: Fleet): Promise<Record<string, object>> {
  const rows = await fleet.sql<{ number: string }>(`
    select number, facts -> 'supplier' as supplier, jsonb_array_length(facts -> 'supplierOffers') as supplier_offers, outcome,
      figures -> 'cost' as cost, figures -> 'marketPrice' as price, figures -> 'marketVerified' as verified, figures -> 'margin' as margin
    from current_parts where facts ? 'supplier'`);
  return Object.fromEntries(rows.map((row) => [row.number, row]));
}

/** The allowance holds only if the site never gets a request of watching's that was not counted first. */
export async function auditAllowance(fleet: Fleet, lists: readonly List[], requests: readonly PageRequest[]) {
  const numbers = new Set(lists.flatMap(({ numbers, supplier }) => (supplier ? numbers : [])));
  const cards = await fleet.sql<{ id: string }>(
    `select item_id as id from run_cards join runs on runs.id = run_id where kind = 'watch'`,
  );
  const items = new Set(cards.map(({ id }) => id));
  const made = requests.filter(
    ({ articulum, itemId }) => numbers.has(articulum ?? '') || items.has(itemId ?? ''),
  ).length;
  const [days] = await fleet.sql<{ spent: number }>('select coalesce(sum(spent), 0)::int as spent from watch_days');
  return { parts: numbers.size, made, counted: days?.spent ?? 0 };
}
