-- What lets a person into a dashboard that has no password. It has a table of its own, which backups leave out.
create table dashboard_key (
  key text primary key default replace(gen_random_uuid()::text, '-', '')
);
insert into dashboard_key default values;
