-- The one definition of "available" and "live", shared by leasing, probing, `status` and the dashboard.
-- Quarantine alone decides availability; being live also takes a recent answer.
create view exits as
select p.*, a.available,
  a.available and (scheme = 'direct' or (health = 'alive' and answered_at > now() - interval '15 minutes')) is true as live,
  (select count(*) from leases l where l.proxy_id = p.id and l.expires_at > now())::integer as leased
from proxies p,
  lateral (select disabled_reason is null and coalesce(quarantined_until <= now(), true) as available) a;

-- Grants one request: a slot of the fleet's pace and a lease on an exit, or says what to wait for.
-- It is one statement so that the gate's lock is never held across a round trip, where a frozen worker would stop the fleet.
create function take_turn(
  p_host text, p_holder text, p_fleet_pace double precision, p_exit_pace double precision,
  p_lease_ms integer, p_pooled boolean, p_min_live integer, p_preferred bigint[]
) returns jsonb language plpgsql as $$
declare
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
  select * into gate from site_gates where host = p_host for update;
  if not found then
    insert into site_gates (host) values (p_host) on conflict do nothing;
    select * into gate from site_gates where host = p_host for update;
  end if;
  t := clock_timestamp();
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
    and (select count(*) from (select from exits where scheme <> 'direct' and live limit p_min_live) s) < p_min_live
    and exists (select from exits where available and not live and health <> 'dead') then
    waiting_for := 'live_exit';
  else
    select e.*, sum(case when p_exit_pace > 0 then 1 else slots - leased end) over () as room into pick
    from exits e
    where (scheme <> 'direct') = pooled and live and leased < slots
      and coalesce(next_slot_at <= t, true) and coalesce(probing_until <= t, true)
    order by
      -- Trials go by turns through the exit that worked last and the one that has rested longest, so that neither a
      -- crowd of bad exits nor one former favourite can keep the fleet paused.
      case when gate.on_trial and gate.epoch % 2 = 1 then succeeded_at end desc nulls last,
      case when gate.on_trial then coalesce(used_at, '-infinity') end,
      id = any (p_preferred) desc,
      -- A weighted draw: the share of real successes over the real latency.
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
  elapsed := case when elapsed < 20 + coalesce(120 / least(pace, nullif(p_exit_pace, 0)), 0) then elapsed end;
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
