-- What alerts have last said of a part in a region, or would have, had there been a recipient.
create table told (
  part_id bigint not null,
  region text not null,
  -- Its cheapest confirmed offer.
  price numeric(14, 2),
  undercut boolean not null default false,
  primary key (part_id, region),
  foreign key (part_id, region) references states on delete cascade
);

insert into told (part_id, region, price) select part_id, region, (figures -> 'confirmedMinPrice')::numeric from states;
