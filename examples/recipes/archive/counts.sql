select filename as file, language, month_label as month, count(*) as posts
from facts.archive
join star.batches using (batch_id)
join star.dates using (day)
group by 1, 2, 3
order by 1, 2, 3
