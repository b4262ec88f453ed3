-- A table of the dashboard, with its filters and order, under the dealer's name for it.
create table saved_views (
  name text primary key,
  address text not null
);
