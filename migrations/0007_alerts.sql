-- Something that a person may want to be told. It is written in the transaction that causes it.
create table events (
  id bigint generated always as identity primary key,
  -- What receivers see. It never repeats, even after a restore or in another installation.
  public_id uuid not null default gen_random_uuid(),
  type text not null,
  data jsonb not null,
  created_at timestamptz not null default clock()
);

-- A chat, a mailbox or the webhook, entered by the processes that have it in their settings. Secrets stay there.
create table recipients (
  id text primary key,
  channel text not null check (channel in ('telegram', 'webhook', 'email')),
  address text not null,
  events text[] not null,
  price_change_percent double precision not null,
  -- When a process last had it in its settings.
  configured_at timestamptz not null default now(),
  -- Our own wait, which a corrected setting ends; and the service's, which nothing does.
  not_before timestamptz,
  throttled_until timestamptz,
  delivered_at timestamptz,
  dead_since timestamptz,
  problem jsonb
);

-- An event that a recipient has yet to get. The row goes when the service has taken the message.
create table deliveries (
  recipient_id text not null references recipients on delete cascade,
  event_id bigint not null references events on delete cascade,
  attempts integer not null default 0,
  not_before timestamptz,
  primary key (recipient_id, event_id)
);

-- One row: what has been told about holds and stalls, so that each episode is told once.
create table episodes (
  state jsonb not null default '{}'
);
insert into episodes default values;

-- A request of the API that started a run, so that its repeat starts no other.
create table idempotency_keys (
  key text primary key,
  request_hash text not null,
  run_id bigint not null references runs on delete cascade,
  created_at timestamptz not null default now()
);
