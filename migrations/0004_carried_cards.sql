-- A card that is carried over from an earlier run costs no request, and the time left must not count it as one.
create or replace function tally_new_cards() returns trigger language plpgsql as $$
begin
  insert into run_tallies select run_id, status, count(*) from added group by run_id, status;
  insert into run_tallies select run_id, 'carried', count(*) from added where status <> 'pending' group by run_id;
  return null;
end $$;

insert into run_tallies select run_id, 'carried', count(*) from cards where processed_at < created_at group by run_id;
