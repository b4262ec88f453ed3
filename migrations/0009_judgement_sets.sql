-- What seldom changes in a part's verdicts. Appraisals share it, so a daily reparse stores little more than its cards' movement.
-- The id is the hash of the content.
create table judgement_sets (
  id uuid primary key,
  judgements jsonb not null
) with (toast_tuple_target = 1024);

-- Where it is given, `verdicts` holds only what the set leaves out.
alter table appraisals add column judgement_set_id uuid;

-- A large shop's count changes daily, and would otherwise store each card's text again. Earlier readings have it in their content.
alter table readings add column seller_reviews integer;
