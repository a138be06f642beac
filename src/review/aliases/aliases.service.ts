import { Injectable } from '@nestjs/common';
import type { Caller } from '../../auth/caller.ts';
import { titleKeyOf } from '../../cleanup/matcher/title-key.ts';
import { fieldsOf, naturalKey, PART_SEPARATOR } from '../../keys/natural-key.ts';
import { resolveLiveId } from '../../master/resolve-id.ts';
import { type Fields, sourceTitleOf } from '../../matching/index.ts';
import { Database, empty, sql } from '../../platform/database/database.ts';
import { type Page, positionIn, toPage } from '../../platform/http/page.ts';
import type { Waiting } from '../../platform/http/waiting.ts';
import { Backlog } from '../../platform/jobs/backlog.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import { goldSummary } from '../queue/fragments.ts';
import { seriesTitleOf } from '../series-title.ts';
import type { AliasQuery, NewAlias, SeriesAlias } from './aliases.dto.ts';

const ALIASES = sql`
  select id, authority, title, title_key as group, ${goldSummary(sql`surviving_key(alias.series_key)`)} as series,
    (select count(*)::int from product_match where title_key = alias.title_key) as rows,
    created_by as "createdBy", reason, created_at as "createdAt", revoked_by as "revokedBy", revoked_at as "revokedAt"
  from series_alias alias`;

@Injectable()
export class Aliases {
  constructor(
    private readonly database: Database,
    private readonly backlog: Backlog,
  ) {}

  async add(caller: Caller, alias: NewAlias, waiting: Waiting): Promise<SeriesAlias> {
    const { masterId, reason = null } = alias;
    const authority = alias.authority.trim().normalize('NFC');
    const fields = await this.fieldsWithTitle(authority, alias.title);
    const [title, titleKey] = [seriesTitleOf(fields), titleKeyOf(authority, fields)];
    if (!title || !titleKey) throw new Problem('invalid', 'invalid', 'The title is empty.');
    const isKnown = await this.database.exists(sql`
      select from feed where normalize(trim(definition ->> 'authority')) = ${authority}`);
    if (!isKnown) throw notFound(`feed with the authority "${authority}"`);
    const gold = await resolveLiveId(this.database, masterId);

    const [id] = await this.database.column<number>(sql`
      with added as (
        insert into series_alias (authority, title, source_title, title_key, series_key, created_by, reason)
        select ${authority}, ${title}, ${sourceTitleOf(fields)}, ${titleKey}, series_key, ${caller.name}, ${reason} from product where key = ${gold.key}
        on conflict do nothing returning id, title_key
      ),
      noted as (insert into cleanup_note (kind, title_key) select 'alias', title_key from added)
      select id from added`);
    if (id === undefined) throw await this.conflictOver(titleKey, title);
    await this.backlog.follow(waiting);
    return this.get(id);
  }

  async revoke(caller: Caller, id: number, waiting: Waiting): Promise<SeriesAlias> {
    await this.database.run(sql`
      with revoked as (
        update series_alias set revoked_by = ${caller.name}, revoked_at = now()
        where id = ${id} and revoked_at is null returning title_key
      )
      insert into cleanup_note (kind, title_key) select 'alias', title_key from revoked`);
    const alias = await this.get(id);
    await this.backlog.follow(waiting);
    return alias;
  }

  async list({ authority, revoked, limit, cursor }: AliasQuery): Promise<Page<SeriesAlias>> {
    const [before] = positionIn<[number]>(cursor);
    const aliases = await this.database.rows<SeriesAlias>(sql`
      ${ALIASES} where ${revoked ? sql`true` : sql`revoked_at is null`}
        ${before === undefined ? empty : sql`and id < ${before}`}
        ${authority === undefined ? empty : sql`and authority = ${authority}`}
      order by id desc limit ${limit + 1}`);
    return toPage(aliases, limit, ({ id }) => [id]);
  }

  /** A title that also names an episode is read with the help of its row's other fields, so one such row is found. */
  private async fieldsWithTitle(authority: string, title: string): Promise<Fields> {
    const start = naturalKey(authority, { title }) + PART_SEPARATOR;
    const [key] = await this.database.column<string>(sql`
      select natural_key from product
      where authority <> 'MASTER' and starts_with(natural_key, ${start})
      order by natural_key limit 1`);
    return key === undefined ? { title } : fieldsOf(key);
  }

  private async get(id: number): Promise<SeriesAlias> {
    const alias = await this.database.first<SeriesAlias>(sql`${ALIASES} where id = ${id}`);
    if (!alias) throw notFound(`alias ${id}`);
    return alias;
  }

  private async conflictOver(titleKey: string, title: string): Promise<Problem> {
    const { id, series, createdBy } = await this.database.one<SeriesAlias>(sql`
      ${ALIASES} where title_key = ${titleKey} order by id desc limit 1`);
    const message = `${createdBy} has made "${title}" an alias of ${series.masterId}. Revoke alias ${id} first.`;
    return new Problem('conflict', 'alias-exists', message, { alias: id });
  }
}
