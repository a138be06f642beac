select
  day,
  coalesce(sum(posts), 0)::int as posts,
  count(distinct language) as languages,
  -- An average is combined through its weight, never by averaging averages.
  (sum(likes * likes_weight) / nullif(sum(likes_weight), 0))::numeric(12, 2) as average_likes,
  coalesce(sum(mentions), 0)::int as mentions,
  (sum(tone * tone_weight) / nullif(sum(tone_weight), 0))::numeric(12, 2) as average_tone,
  -- The feed has one row a day here, which holds that day's last price.
  max(price)::numeric(12, 2) as closing_price
from star.totals
where feed in ('posts', 'mentions', 'prices') and day >= from_day() and day < to_day()
group by day
order by day
