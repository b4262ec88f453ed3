-- An exit's last problem and a card's count of reviews were each kept in two places.

update proxies set problem = to_jsonb(last_problem) where last_problem is not null and coalesce(problem, 'null') = 'null';

drop function free_exits;
drop view exits;
alter table proxies drop column last_problem;

-- The one definition of these words, shared by leasing, probing, `status` and the dashboard.
-- Available: not resting or disabled. Live: it has also answered lately. On trial: its latest request brought no page.
create view exits as
select p.*, a.available,
  a.available and (scheme = 'direct' or (health = 'alive' and answered_at > now() - interval '15 minutes')) is true as live,
  a.available and not proven and failed_at is not null as on_trial,
  (select count(*) from leases l where l.proxy_id = p.id and l.expires_at > now())::integer as leased
from proxies p,
  lateral (select disabled_reason is null and coalesce(quarantined_until <= now(), true) as available) a;

create function free_exits(p_pooled boolean, p_time timestamptz) returns setof exits language sql stable as $$
  select * from exits
  where (scheme <> 'direct') = p_pooled and live and leased < slots
    and coalesce(next_slot_at <= p_time, true) and coalesce(probing_until <= p_time, true)
$$;

-- step
update readings set seller_reviews = (content ->> 'sellerReviews')::integer
from card_contents c where c.id = content_id and content ? 'sellerReviews' and seller_reviews is null;

update card_contents set content = content - 'sellerReviews' where content ? 'sellerReviews';
