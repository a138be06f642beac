with lexicon (word, score) as (
  values ('love', 2), ('brilliant', 2), ('great', 1), ('good', 1), ('bad', -1), ('boring', -1), ('awful', -2), ('hate', -2)
),
posts as (
  select batch_id, line, at, series_key, translate(lower(text), '’', '''') as text
  from facts.buzz
  where at >= from_time() and at < to_time()
),
-- A negation flips the next two words of its clause.
words as (
  select batch_id, line, word,
    bool_or(word in ('no', 'not', 'never') or word like '%n''t') over (
      partition by batch_id, line, clause_no order by word_no rows between 2 preceding and 1 preceding
    ) as is_negated
  from posts,
    regexp_split_to_table(text, '[.,;:!?]') with ordinality clauses (clause, clause_no),
    regexp_split_to_table(clause, '[^[:alpha:]'']+') with ordinality split (word, word_no)
),
scores as (
  select batch_id, line, sum(case when is_negated then -score else score end) as score
  from words join lexicon using (word)
  group by batch_id, line
)
select
  date_bin('15 minutes', at, '2000-01-01T00:00Z') as quarter_hour,
  coalesce(show.title, '(unresolved)') as show,
  count(*) as posts,
  coalesce(sum(score), 0)::int as sentiment
from posts
left join scores using (batch_id, line)
left join star.products show on show.key = posts.series_key
group by 1, 2, show.key
order by 1, 2
