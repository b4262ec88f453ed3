-- What the dealer is about to order, has ordered, and has agreed to charge.

-- At most one row.
create table basket (
  only_row boolean primary key default true check (only_row),
  budget float8,
  max_lead_days integer,
  items jsonb not null
);

-- To one supplier, whose name it keeps though the supplier is removed.
create table orders (
  id bigint generated always as identity primary key,
  supplier text not null,
  state text not null check (state in ('open', 'received', 'dropped')),
  placed_at timestamptz not null default clock(),
  closed_at timestamptz check ((closed_at is null) = (state = 'open')),
  parts integer not null,
  total float8 not null,
  lead_days integer
);

create table order_lines (
  order_id bigint not null references orders on delete cascade,
  position integer not null,
  part_id bigint not null,
  -- As it was when the order was placed.
  line jsonb not null,
  primary key (order_id, position)
);

-- A key stands for one advert with its old and its new price, so an approval lapses when either moves.
create table approved_prices (
  key text primary key
);
