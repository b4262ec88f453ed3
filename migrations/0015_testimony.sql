-- What each advert tells of its seller. Rows are only added, so a run that reads those heard before it began always
-- reads the same ones. An advert that stays listed is heard again each quarter.
create table testimony (
  -- A hash of the seller's key.
  seller bigint not null,
  heard_at timestamptz not null,
  subject integer not null,
  quarter smallint not null,
  goods text not null check (goods in ('genuine', 'copy', 'used', '')),
  sentences integer[] not null,
  primary key (seller, subject, quarter, goods, sentences)
);

-- Searches from before this table. Reading an advert takes the filter, so the program empties this queue as it starts.
create table unheard_searches (search_id bigint primary key);
insert into unheard_searches select max(id) from searches where finished group by number, scope;

-- A floor of 1,000 was the default, which now follows the part. Runs and schedules keep the floor that they froze.
with lifted as (
  select id as former_id, jsonb_set(content, '{filter,minPrice}', 'null') as content from criteria
  where content #> '{filter,minPrice}' = '1000' and id in (select criteria_id from parts)
    and not exists (select from saved_settings where variables ? 'MIN_PRICE')
), saved as (
  insert into criteria select md5(content::text)::uuid, content from lifted on conflict do nothing
), judged as (
  update parts set criteria_id = md5(content::text)::uuid from lifted where criteria_id = former_id returning id
)
update states set stale = true where part_id in (select id from judged) and appraisal_id is not null and not stale;
