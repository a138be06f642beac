-- The accounts are those of ranking.sql.
with posts as (
  select account, post, at, reshares, row_number() over (partition by account order by reshares desc nulls last) as place
  from facts.account_posts
  where day >= from_day() and day < to_day()
),
ranking as (
  select account, row_number() over (
    order by count(*) filter (where reshares >= place) desc, coalesce(sum(reshares), 0) desc, account collate "C"
  ) as rank
  from posts
  group by account
)
select rank, account, post, at, reshares::bigint
from ranking join posts using (account)
where rank <= 50
order by rank, at, post
