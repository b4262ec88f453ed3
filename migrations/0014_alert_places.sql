-- The server that takes a recipient's messages. A wait that one asked for does not bind another.
alter table recipients add column place text not null default '';

-- Where a dashboard last listened, for the links in alerts.
alter table installation add column dashboard_url text;
