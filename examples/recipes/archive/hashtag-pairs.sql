with tagged as (
  select distinct batch_id, line, lower(tag) as tag
  from facts.archive, jsonb_array_elements_text(hashtags::jsonb) tag
)
select one.tag as first, other.tag as second, count(*) as posts
from tagged one
join tagged other using (batch_id, line)
where one.tag < other.tag
group by 1, 2
order by posts desc, 1, 2
