select author, handle as mentioned, count(*) as posts
from facts.archive, lateral (select distinct jsonb_array_elements_text(mentioned::jsonb) as handle) named
group by author, handle
order by posts desc, author, handle
