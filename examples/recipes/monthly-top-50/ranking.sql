-- With an account's posts in falling order of reshares, h is the number that have at least as many as their place.
with posts as (
  select account, reshares, row_number() over (partition by account order by reshares desc nulls last) as place
  from facts.account_posts
  where day >= from_day() and day < to_day()
),
accounts as (
  select account, count(*) filter (where reshares >= place) as h_index, count(*) as posts,
    coalesce(sum(reshares), 0)::bigint as reshares
  from posts
  group by account
)
select row_number() over (order by h_index desc, reshares desc, account collate "C") as rank, *
from accounts
order by rank
limit 50
