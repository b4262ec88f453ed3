-- What the dashboard's Settings page saved. One row, so that settings which belong together change together.
create table saved_settings (
  only_row boolean primary key default true check (only_row),
  -- Text by name, as in the environment.
  variables jsonb not null default '{}',
  -- New with every change. Not a counter, which a restored backup could repeat.
  revision uuid not null default gen_random_uuid()
);
insert into saved_settings default values;
