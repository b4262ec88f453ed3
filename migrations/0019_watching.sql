-- Watching measures parts in rounds, which are runs that no list shows.
alter table runs
  drop constraint runs_kind_check,
  add constraint runs_kind_check check (kind in ('full', 'reparse', 'refilter', 'check', 'watch'));

-- A Moscow day's allowance. A request is counted here before it is made.
create table watch_days (
  day text primary key,
  allowance integer not null,
  spent integer not null default 0,
  -- Once the day's digest is made: the last round that it covers.
  told_up_to bigint
);

-- What has been learnt of a part's market, and its place in the latest plan.
create table watched_parts (
  part_id bigint primary key references parts on delete cascade,
  -- The latest search that was learnt from, or else when the part was first watched.
  since timestamptz not null,
  moves real not null,
  days real not null,
  pages integer not null,
  reason text not null,
  every_days real not null
) with (fillfactor = 80);
