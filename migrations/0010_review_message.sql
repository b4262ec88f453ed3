-- A message, so that each reader gets it in their own language.
alter table review_gate alter column detail type jsonb using to_jsonb(detail);
