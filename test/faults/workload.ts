import { setTimeout as sleep } from 'node:timers/promises';
import { hashKey, naturalKey } from '../../src/keys/natural-key.ts';
import { seededRandom } from '../support/random.ts';
import type { Answer, TestService } from '../support/service.ts';

/** The tag of deliveries that must never count. */
export const CUT_SHORT = 'cut-short';

const SHOWS = ['Harbour Lights', 'Quiet Orchard', 'Night Ferry', 'Paper Comets'];
const EPISODES = 30;
const DAYS = 5;
const MASTER = SHOWS.flatMap((show, series) =>
  Array.from({ length: EPISODES }, (_, episode) => `${series}-${episode + 1},episode,${show},1,${episode + 1}`),
);

/** Every row carries its delivery's tag, so the totals show how often each delivery counted. */
export function deliveryFile(tag: string, day: number, rows: number, random: (bound: number) => number) {
  const lines = ['show,season,episode,date,tag,views'];
  let views = 0;
  for (let row = 0; row < rows; row++) {
    const rowViews = 1 + random(100);
    views += rowViews;
    // Some episodes are not in the master, and some are new to the warehouse.
    const episode = random(20) === 0 ? 100 + random(5000) : 1 + random(EPISODES);
    lines.push(`${SHOWS[random(SHOWS.length)]},1,${episode},2026-03-0${day},${tag},${rowViews}`);
  }
  return { text: `${lines.join('\n')}\n`, views };
}

/** Uploads, decides and rebuilds without pause, and remembers what the service acknowledged. */
export class Workload {
  /** The views of each tag that must count. */
  readonly expectedViews = new Map<string, number>();
  /** The master id that each product key was last confirmed as. */
  readonly decisions = new Map<string, string>();
  readonly counts = { batches: 0, rows: 0, decisions: 0, rebuilds: 0, questions: 0, repeatedRequests: 0 };
  private readonly sentViews = new Map<string, number>();
  private isStopping = false;
  private running: Promise<unknown> = Promise.resolve();
  private readonly api: TestService;

  constructor(api: TestService) {
    this.api = api;
  }

  async start(seed: number): Promise<void> {
    await this.api.post(
      '/v1/master?filename=m.csv&wait=true',
      ['id,kind,title,season,episode_number', ...MASTER].join('\n'),
    );
    for (const [feed, overlap] of Object.entries({ stream: 'append', restated: 'replace' })) {
      await this.api.put(`/v1/feeds/${feed}`, {
        // One authority, so that both feeds load the same dimension rows at once.
        authority: 'PANEL',
        audience: feed,
        product: { title: 'show', season: 'season', episode: 'episode' },
        time: { column: 'date', grain: 'day' },
        measures: { views: { column: 'views' } },
        attributes: { tag: { column: 'tag' } },
        overlap,
      });
    }
    const chores = [this.deliverer('stream'), this.deliverer('restated'), this.decide, this.rebuild, this.ask];
    this.running = Promise.all(chores.map((chore, index) => this.repeat(chore, seededRandom(seed * 10 + index))));
    this.running.catch(() => (this.isStopping = true));
  }

  async stop(): Promise<void> {
    this.isStopping = true;
    await this.running;
  }

  async viewsByTag(): Promise<Map<string, number>> {
    const { body } = await this.insist('GET', '/v1/analytics?measures=views&by=tag&limit=10000');
    return new Map(body.items.map(({ tag, views }) => [tag, views]));
  }

  private async repeat(chore: (random: (bound: number) => number) => Promise<void>, random: (bound: number) => number) {
    while (!this.isStopping) {
      await chore(random);
      await sleep(random(600));
    }
  }

  /** Like a careful client, it sends a request again until it gets an answer. */
  private async insist(method: string, path: string, body?: unknown, allowed: number[] = []): Promise<Answer> {
    for (; ; this.counts.repeatedRequests++) {
      const answer = await this.api.request(method, path, body).catch(() => undefined);
      if (answer && (answer.status < 300 || allowed.includes(answer.status))) return answer;
      await sleep(200);
      if (!answer || answer.status === 503 || answer.status === 507) continue;
      const logged = this.api.process.stderr.split('\n').filter((line) => line.includes(answer.body.requestId));
      throw new Error(`${method} ${path}: ${answer.text}\n${logged.join('\n')}`);
    }
  }

  private deliverer(feed: string) {
    const tagOfDay = new Map<number, string>();
    return async (random: (bound: number) => number) => {
      const [tag, day, rows] = [
        `${feed}-${this.sentViews.size}`,
        1 + random(DAYS),
        random(16) ? 1 + random(300) : 10_000,
      ];
      const { text, views } = deliveryFile(tag, day, rows, random);
      this.sentViews.set(tag, views);
      // Waiting now and then keeps the backlog short on a slow machine.
      await this.insist('POST', `/v1/feeds/${feed}/batches?senderId=${tag}&wait=${random(3) === 0}`, text);
      if (feed === 'restated') this.expectedViews.delete(tagOfDay.get(day)!);
      tagOfDay.set(day, tag);
      this.expectedViews.set(tag, views);
      this.counts.batches++;
      this.counts.rows += rows;
    };
  }

  private readonly decide = async (random: (bound: number) => number) => {
    const fields = { title: SHOWS[random(SHOWS.length)], season: '1', episode: String(1 + random(EPISODES)) };
    const key = String(hashKey(naturalKey('PANEL', fields)));
    const masterId = `${random(SHOWS.length)}-${1 + random(EPISODES)}`;
    const { status } = await this.insist(
      'POST',
      `/v1/products/${key}/decisions`,
      { action: 'confirm', masterId },
      [404],
    );
    if (status === 404) return;
    this.decisions.set(key, masterId);
    this.counts.decisions++;
  };

  private readonly rebuild = async (random: (bound: number) => number) => {
    await this.insist('POST', '/v1/aggregates/rebuild?full=true');
    this.counts.rebuilds++;
    await sleep(random(4000));
  };

  /** Whenever a reader sees a delivery at all, it sees all of it, once. */
  private readonly ask = async () => {
    for (const [tag, views] of await this.viewsByTag()) {
      if (views !== this.sentViews.get(tag))
        throw new Error(`${tag} showed ${views} of ${this.sentViews.get(tag)} views`);
    }
    this.counts.questions++;
  };
}
