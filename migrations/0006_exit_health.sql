drop view exits;

alter table proxies
  drop constraint proxies_quarantine_reason_check,
  add constraint proxies_quarantine_reason_check
    check (quarantine_reason in ('unreachable', 'strikes', 'blocked', 'challenge', 'login_refused')),
  -- The proxy has accepted its present password, so a 407 is more likely a limit of the provider's.
  add column password_worked boolean not null default false,
  -- The latest request that brought no page. Probes leave it alone.
  add column failed_at timestamptz,
  -- `last_problem` as a message.
  add column problem jsonb,
  add column problem_at timestamptz,
  -- A fixed random order, in which any few neighbours are a fair sample of the pool.
  add column shuffle double precision not null default random();

update proxies set
  password_worked = successes + probe_successes > 0 and disabled_reason is distinct from 'credentials',
  failed_at = case when not proven and failures > 0 then coalesce(used_at, now()) end;

-- With these, neither a turn nor a failure reads the whole pool.
create index proxies_worth_trying on proxies (shuffle) where health <> 'dead' and disabled_reason is null;
create index proxies_by_last_page on proxies (succeeded_at) where succeeded_at is not null;

-- The one definition of these words, shared by leasing, probing, `status` and the dashboard.
-- Available: not resting or disabled. Live: it has also answered lately. On trial: its latest request brought no page.
create view exits as
select p.*, a.available,
  a.available and (scheme = 'direct' or (health = 'alive' and answered_at > now() - interval '15 minutes')) is true as live,
  a.available and not proven and failed_at is not null as on_trial,
  (select count(*) from leases l where l.proxy_id = p.id and l.expires_at > now())::integer as leased
from proxies p,
  lateral (select disabled_reason is null and coalesce(quarantined_until <= now(), true) as available) a;


-- The clock was set back, so the times that were stored before lie too far ahead. The caller holds the gate's lock.
create function follow_clock_back(p_host text, p_by interval) returns void language sql as $$
  update site_gates set
    granted_at = granted_at - p_by,
    paused_until = paused_until - p_by,
    memory = memory || jsonb_strip_nulls(jsonb_build_object('limitedUntil', (memory ->> 'limitedUntil')::timestamptz - p_by))
  where host = p_host;
  update proxies set
    next_slot_at = next_slot_at - p_by, used_at = used_at - p_by, answered_at = answered_at - p_by,
    succeeded_at = succeeded_at - p_by, failed_at = failed_at - p_by, probing_until = probing_until - p_by,
    quarantined_at = quarantined_at - p_by, quarantined_until = quarantined_until - p_by;
  -- A lease that was renewed since must not be cut short, so only those that are out of all reach move.
  update leases set expires_at = expires_at - p_by where expires_at > clock_timestamp() + p_by;
  delete from exit_waiters;
$$;

-- The exits that could take a request at `p_time`.
create function free_exits(p_pooled boolean, p_time timestamptz) returns setof exits language sql stable as $$
  select * from exits
  where (scheme <> 'direct') = p_pooled and live and leased < slots
    and coalesce(next_slot_at <= p_time, true) and coalesce(probing_until <= p_time, true)
$$;

drop function take_turn;

-- Grants one request: a slot of the fleet's pace and a lease on an exit, or says what to wait for.
-- It is one statement so that the gate's lock is never held across a round trip, where a frozen worker would stop the fleet.
create function take_turn(
  p_host text, p_holder text, p_fleet_pace double precision, p_exit_pace double precision,
  p_lease_ms integer, p_pooled boolean, p_min_live integer, p_preferred bigint[], p_priority integer
) returns jsonb language plpgsql as $$
declare
  sample_size constant integer := 8;
  sample_from constant double precision := random();
  candidates bigint[];
  gate site_gates;
  pick record;
  t timestamptz;
  pooled boolean;
  pace double precision;
  ahead integer;
  waiting_for text;
  wait_seconds double precision;
  elapsed double precision;
  lease_id bigint;
begin
  if more_urgent_work(p_priority) then
    delete from exit_waiters where holder = p_holder;
    return jsonb_build_object('waitingFor', 'priority', 'waitMs', null);
  end if;

  select * into gate from site_gates where host = p_host for update;
  if not found then
    insert into site_gates (host) values (p_host) on conflict do nothing;
    select * into gate from site_gates where host = p_host for update;
  end if;
  t := clock_timestamp();
  if gate.granted_at > t + interval '1 second' then
    perform follow_clock_back(p_host, gate.granted_at - t);
    select * into gate from site_gates where host = p_host;
  end if;
  pooled := p_pooled or exists (select from proxies where scheme <> 'direct');
  pace := least(nullif(p_fleet_pace, 0), gate.throttle);
  elapsed := extract(epoch from t - gate.granted_at);

  select count(*) into ahead from exit_waiters
  where expires_at > t and holder <> p_holder
    and since < coalesce((select since from exit_waiters where holder = p_holder and expires_at > t), t);

  if gate.paused_until > t then
    waiting_for := 'pause';
    wait_seconds := extract(epoch from gate.paused_until - t);
  elsif gate.on_trial and exists (select from leases where id = gate.trial_lease_id and expires_at > t) then
    waiting_for := 'pause';
  elsif pooled
    and (select count(*) from (
      select from exits where scheme <> 'direct' and live and health <> 'dead' and disabled_reason is null
      order by shuffle limit p_min_live
    ) s) < p_min_live
    and exists (select from exits where available and not live and health <> 'dead' and disabled_reason is null) then
    waiting_for := 'live_exit';
  else
    if gate.on_trial or not pooled then
      -- A trial comes once a pause, and may read the whole pool.
      candidates := array(select id from free_exits(pooled, t));
    else
      -- From a random place in the shuffled order, and round its end.
      candidates := p_preferred || array(
        (select id from free_exits(true, t) where health <> 'dead' and disabled_reason is null and shuffle >= sample_from
          order by shuffle limit sample_size + ahead)
        union all
        (select id from free_exits(true, t) where health <> 'dead' and disabled_reason is null and shuffle < sample_from
          order by shuffle limit sample_size + ahead)
        limit sample_size + ahead
      );
    end if;

    select e.*, sum(case when p_exit_pace > 0 then 1 else slots - leased end) over () as room into pick
    from free_exits(pooled, t) e
    where id = any (candidates)
    order by
      -- Trials go by turns through the exit that worked last and the one that has rested longest, so that neither a
      -- crowd of bad exits nor one former favourite can keep the fleet paused.
      case when gate.on_trial and gate.epoch % 2 = 1 then succeeded_at end desc nulls last,
      case when gate.on_trial then coalesce(used_at, '-infinity') end,
      -- An exit that has just failed loses its preference, so that it is soon compared with another.
      (id = any (p_preferred) and not e.on_trial) desc,
      -- A weighted draw: the share of good pages over the real latency.
      -ln(1 - random()) * greatest(coalesce(latency_ms, 1000), 100) * (successes + failures + 2) / (successes + 1)
    limit 1;

    if not found then
      select case when count(*) = 0 then 'live_exit' when bool_or(leased < slots) then 'exit_pace' else 'free_exit' end,
        extract(epoch from min(next_slot_at) filter (where leased < slots) - t)
      into waiting_for, wait_seconds
      from exits where (scheme <> 'direct') = pooled and live;
    elsif pace is not null and (elapsed < 60 / pace or ahead > 0) then
      waiting_for := 'pace';
      wait_seconds := greatest(60 / pace - elapsed, 0) + ahead * 60 / pace;
    elsif pick.room <= ahead then
      waiting_for := 'free_exit';
    end if;
  end if;

  if waiting_for is not null then
    -- A place in line is not worth a flush to disk.
    set local synchronous_commit = off;
    insert into exit_waiters as w values (p_holder, t, t + interval '2 seconds')
    on conflict (holder) do update
      set since = case when w.expires_at > t then w.since else t end, expires_at = excluded.expires_at;
    return jsonb_build_object('waitingFor', waiting_for, 'waitMs', ceil(wait_seconds * 1000));
  end if;

  delete from exit_waiters where holder = p_holder;
  update proxies
  set used_at = t, next_slot_at = t + make_interval(secs => 60 / nullif(p_exit_pace, 0))
  where id = pick.id;
  if not found then
    return jsonb_build_object('waitingFor', 'free_exit', 'waitMs', 0);
  end if;
  insert into leases (proxy_id, holder, expires_at)
  values (pick.id, p_holder, t + p_lease_ms * interval '1 millisecond') returning id into lease_id;
  -- After a long silence the observed pace starts afresh.
  elapsed := case when elapsed < 20 + coalesce(120 / least(pace, nullif(p_exit_pace, 0)), 0) then greatest(elapsed, 0) end;
  update site_gates set
    granted_at = t,
    fleet_pace = p_fleet_pace,
    exit_pace = p_exit_pace,
    trial_lease_id = lease_id,
    recent_requests = coalesce(recent_requests * exp(-elapsed / 30) + 1, 0),
    recent_seconds = coalesce(recent_seconds * exp(-elapsed / 30) + elapsed, 0)
  where host = p_host;

  return jsonb_build_object(
    'leaseId', lease_id::text, 'grantedAt', t, 'epoch', gate.epoch, 'proven', pick.proven,
    'tryControl', gate.on_trial and gate.memory ? 'tryControl',
    'avoidUrl', case when gate.on_trial then gate.memory -> 'trippedBy' end,
    'exit', jsonb_build_object('id', pick.id::text, 'cookies', pick.cookies, 'proxy', case when pooled then
      jsonb_build_object(
        'scheme', pick.scheme, 'host', pick.host, 'port', pick.port, 'username', pick.username, 'password', pick.password
      ) end)
  );
end $$;
