-- One row. Its id prefixes the queue names, so that a new database never meets old jobs.
create table installation (
  id text primary key default substr(md5(gen_random_uuid()::text), 1, 12),
  proxies_reloaded_at timestamptz,
  proxies_swept_at timestamptz not null default now()
);
insert into installation default values;

create table runs (
  id bigint generated always as identity primary key,
  kind text not null check (kind in ('full', 'reparse', 'refilter')),
  name text not null,
  settings jsonb not null,
  -- Tells a repeated command from one with another list.
  list_hash text not null,
  columns jsonb not null,
  source_run_id bigint,
  -- Started by a command that waits for it, rather than for a standing fleet, and not yet reported on by it.
  foreground boolean not null,
  token_budget bigint not null,
  tokens bigint not null default 0,
  pause_reason text check (pause_reason in ('operator', 'budget', 'set_aside')),
  cancelled_at timestamptz,
  created_at timestamptz not null default now()
);

create table articulums (
  number text primary key,
  spelling text not null
);

create table run_articulums (
  run_id bigint not null references runs on delete cascade,
  position integer not null,
  articulum text not null references articulums,
  spelling text not null,
  cells jsonb not null,
  state text not null default 'NEW' check (state in (
    'NEW', 'CATALOG_PARSING', 'CATALOG_PARSED', 'VALIDATING', 'VALIDATED', 'OBJECT_PARSING',
    'DONE', 'REJECTED_BY_MIN_COUNT', 'FAILED'
  )),
  claim integer not null default 0,
  attempts integer not null default 0,
  misses integer not null default 0,
  not_before timestamptz,
  failure_reason text,
  failure_detail text,
  -- The state that a retry returns to.
  failed_in text,
  -- The run that made the search: this one, or the one that a reparse or a refilter copied it from.
  search_run_id bigint not null,
  next_page integer not null default 1,
  found integer not null default 0,
  claimed integer,
  incomplete_reason text,
  outcome text,
  offers integer not null default 0,
  sellers integer not null default 0,
  unverified_offers integer not null default 0,
  min_price numeric(14, 2),
  lower_quartile numeric(14, 2),
  median_price numeric(14, 2),
  upper_quartile numeric(14, 2),
  max_price numeric(14, 2),
  cheapest_url text,
  views_total numeric,
  views_gained numeric,
  views_per_day numeric,
  fallen_counters integer not null default 0,
  previous_min_price numeric(14, 2),
  previous_median_price numeric(14, 2),
  appeared integer not null default 0,
  gone jsonb not null default '[]',
  finished_at timestamptz,
  primary key (run_id, position)
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 10000);

-- The partial indexes hold the whole key, so that finding one row is as cheap through them as through the primary key.
create index run_articulums_history on run_articulums (articulum, search_run_id, run_id);
create index run_articulums_new on run_articulums (run_id, position) where state = 'NEW';
create index run_articulums_open on run_articulums (run_id, position)
  where state in ('CATALOG_PARSING', 'CATALOG_PARSED', 'VALIDATING', 'VALIDATED', 'OBJECT_PARSING');

create table catalog_listings (
  run_id bigint not null,
  position integer not null,
  item_id bigint not null,
  rank integer not null,
  path text,
  title text not null,
  snippet_price numeric(14, 2),
  price_unit text,
  description text,
  seller_name text,
  seller_id text,
  seller_rating real,
  seller_reviews integer,
  location text,
  published_text text,
  published_at timestamptz,
  promoted boolean not null,
  -- Null until judged.
  keep boolean,
  stage text,
  reason text,
  evidence text,
  price numeric(14, 2),
  pieces integer not null default 1,
  unit_price numeric(14, 2),
  seller_key text,
  repeat_of bigint,
  verified boolean not null default false,
  appeared boolean not null default false,
  wants_card boolean not null default false,
  -- The verdict before the card, so that a retried card is weighed against the same one.
  basis jsonb,
  primary key (run_id, position, item_id),
  foreign key (run_id, position) references run_articulums on delete cascade
);

create index catalog_listings_wanting on catalog_listings (item_id, run_id) where wants_card;

create table cards (
  run_id bigint not null references runs on delete cascade,
  item_id bigint not null check (item_id > 0),
  path text,
  -- Asked for by id, and part of none of the run's articulums.
  loose boolean not null default false,
  status text not null default 'pending' check (status in ('pending', 'success', 'unavailable', 'error')),
  claim integer not null default 0,
  attempts integer not null default 0,
  misses integer not null default 0,
  not_before timestamptz,
  failure_reason text,
  failure_detail text,
  title text,
  price numeric(14, 2),
  price_unit text,
  description text,
  characteristics jsonb,
  seller_name text,
  seller_id text,
  seller_profile_url text,
  seller_reviews integer,
  published_text text,
  published_at timestamptz,
  location_address text,
  location_metro text,
  location_region text,
  views_total integer,
  views_today integer,
  -- Copied from the reading before, so that pruning its run does not change this one's report.
  previous_views integer,
  previous_price numeric(14, 2),
  previous_read_at timestamptz,
  processed_at timestamptz,
  created_at timestamptz not null default now(),
  primary key (run_id, item_id)
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 10000);

create index cards_pending on cards (run_id, item_id) where status = 'pending';
create index cards_history on cards (item_id, processed_at) where processed_at is not null;
create index cards_loose on cards (run_id, item_id) where loose;

create table kept_pages (
  run_id bigint not null references runs on delete cascade,
  url text not null,
  html_gzip bytea not null,
  primary key (run_id, url)
);

create view listings as
select distinct on (item_id)
  item_id, title, description, characteristics, price, seller_name, seller_profile_url,
  published_text as published_at, published_at as published_time,
  location_address, location_metro, location_region, views_total,
  processed_at, status, failure_reason,
  min(created_at) over (partition by item_id) as created_at,
  greatest(processed_at, min(created_at) over (partition by item_id)) as updated_at
from cards
where processed_at is not null
order by item_id, processed_at desc, run_id desc;

create table proxies (
  id bigint generated always as identity primary key,
  scheme text not null check (scheme in ('direct', 'http', 'https', 'socks5')),
  host text not null,
  port integer not null,
  username text not null,
  password text not null,
  source text not null,
  slots integer not null default 1,
  health text not null default 'unknown' check (health in ('unknown', 'alive', 'dead')),
  answered_at timestamptz,
  -- Out of use until a person acts: the password was refused, or the operator blocked it.
  disabled_reason text check (disabled_reason in ('credentials', 'operator')),
  disabled_at timestamptz,
  quarantine_reason text check (quarantine_reason in ('unreachable', 'strikes', 'blocked', 'challenge')),
  quarantined_at timestamptz,
  quarantined_until timestamptz,
  quarantines integer not null default 0,
  strikes integer not null default 0,
  last_problem text,
  challenge_url text,
  next_slot_at timestamptz,
  used_at timestamptz,
  -- Its latest request was answered.
  proven boolean not null default false,
  succeeded_at timestamptz,
  successes integer not null default 0,
  failures integer not null default 0,
  latency_ms integer,
  probing_until timestamptz,
  probed_at timestamptz,
  probe_successes integer not null default 0,
  probe_failures integer not null default 0,
  probe_latency_ms integer,
  cookies jsonb,
  unique (scheme, host, port, username)
) with (fillfactor = 50);

insert into proxies (scheme, host, port, username, password, source, slots, health)
values ('direct', '', 0, '', '', 'direct', 1000000, 'alive');

create table leases (
  id bigint generated always as identity primary key,
  proxy_id bigint not null references proxies on delete cascade,
  holder text not null,
  expires_at timestamptz not null
);

-- Picking an exit counts each candidate's leases. Among 2,000 live proxies this makes a turn four times as quick.
create index leases_of_proxy on leases (proxy_id);

-- Processes in line for an exit.
create table exit_waiters (
  holder text primary key,
  since timestamptz not null,
  expires_at timestamptz not null
);

create table site_gates (
  host text primary key,
  granted_at timestamptz,
  -- The settings of the worker that had the latest turn, for `status` in another shell.
  fleet_pace double precision,
  exit_pace double precision,
  -- Requests a minute after a 429; null at the configured pace.
  throttle double precision,
  paused_until timestamptz,
  pause_reason text,
  -- After the pause, one request at a time until one is answered.
  on_trial boolean not null default false,
  trial_lease_id bigint,
  -- Counts pauses, so that answers to requests made before one are told from those after it.
  epoch integer not null default 0,
  memory jsonb not null default '{}',
  -- A decaying count of requests and the time that it covers, which give the observed pace.
  recent_requests double precision not null default 0,
  recent_seconds double precision not null default 0
) with (fillfactor = 20);

create table incidents (
  id bigint generated always as identity primary key,
  kind text not null,
  exit_label text not null,
  url text not null,
  status integer,
  detail text not null,
  html_gzip bytea not null,
  created_at timestamptz not null default now()
);

create table workers (
  holder text not null,
  role text not null,
  slots integer not null,
  started_at timestamptz not null default now(),
  expires_at timestamptz not null,
  primary key (holder, role)
);

create table review_cache (
  key text primary key,
  verdict jsonb not null,
  created_at timestamptz not null default now()
);

-- One row: the state of the LLM stage.
create table review_gate (
  errors integer not null default 0,
  paused_until timestamptz,
  detail text,
  needs_person boolean not null default false
);
insert into review_gate default values;

create table schedules (
  id bigint generated always as identity primary key,
  every_ms bigint not null check (every_ms > 0),
  next_at timestamptz not null,
  -- What to start: the kind of run, its list and its frozen settings.
  plan jsonb not null,
  last_run_id bigint references runs on delete set null
);
