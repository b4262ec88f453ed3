-- Once there has been a proxy, the direct connection stays out of use until the dealer agrees to it.
alter table proxies
  drop constraint proxies_disabled_reason_check,
  add constraint proxies_disabled_reason_check check (disabled_reason in ('credentials', 'operator', 'unagreed'));

-- A removed proxy leaves no trace but the id that it took. An installation whose latest page came direct goes on as it is.
update proxies direct set disabled_reason = 'unagreed', disabled_at = now()
where scheme = 'direct' and (
  exists (select from proxies where scheme <> 'direct')
  or pg_sequence_last_value(pg_get_serial_sequence('proxies', 'id')) > id
    and coalesce(used_at < (select max(granted_at) from site_gates), true)
);
