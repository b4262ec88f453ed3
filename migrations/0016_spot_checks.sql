-- The correction answers a spot check, so its listing was drawn at random and counts towards the measured accuracy.
alter table corrections add column spot_check boolean not null default false;
