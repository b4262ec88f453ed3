-- A run's counts, so that `status` never scans the run. Writers only append, which cannot block or deadlock;
-- the reconciler folds the rows of each count into one.
create table run_tallies (
  run_id bigint not null,
  name text not null,
  n integer not null
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000);

create function tally_new_articulums() returns trigger language plpgsql as $$
begin
  insert into run_tallies select run_id, state, count(*) from added group by run_id, state;
  return null;
end $$;

create trigger tally_insert after insert on run_articulums
  referencing new table as added for each statement execute function tally_new_articulums();

create function tally_articulum() returns trigger language plpgsql as $$
begin
  if old.state <> new.state then
    insert into run_tallies values (new.run_id, old.state, -1), (new.run_id, new.state, 1);
  end if;
  if old.next_page <> new.next_page then
    insert into run_tallies values (new.run_id, 'pages', 1);
  end if;
  return null;
end $$;

create trigger tally_update after update on run_articulums
  for each row when (old.state <> new.state or old.next_page <> new.next_page) execute function tally_articulum();

create function tally_new_cards() returns trigger language plpgsql as $$
begin
  insert into run_tallies select run_id, status, count(*) from added group by run_id, status;
  return null;
end $$;

create trigger tally_insert after insert on cards
  referencing new table as added for each statement execute function tally_new_cards();

create function tally_card() returns trigger language plpgsql as $$
begin
  insert into run_tallies values (new.run_id, old.status, -1), (new.run_id, new.status, 1);
  return null;
end $$;

create trigger tally_update after update on cards
  for each row when (old.status <> new.status) execute function tally_card();
