-- Mentions and hashtags are not words.
select word, count(*) as uses
from facts.archive, regexp_split_to_table(lower(text), '[^[:alnum:]_@#]+') word
where word ~ '^[^@#]'
group by word
order by uses desc, word
