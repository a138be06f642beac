import createFetchClient from 'openapi-fetch';
import createQueries from 'openapi-react-query';
import { currentKey } from './key.ts';
import type { components, paths } from './schema.generated.ts';

export type Schema = components['schemas'];

/** A refusal, with the `detail` of its problem document as the message. */
export class ApiError extends Error {
  readonly problem: Partial<Schema['ProblemDocument']> & { key?: string; decidedBy?: string | null };

  constructor(problem: ApiError['problem']) {
    super(problem.detail);
    this.problem = problem;
  }
}

export const problemOf = (error: unknown): ApiError['problem'] =>
  error instanceof ApiError ? error.problem : { detail: error instanceof Error ? error.message : String(error) };

/** Throws an `ApiError` for every answer that is not a success. */
export const api = createFetchClient<paths>({ baseUrl: new URL('.', location.href).href });

api.use({
  onRequest({ request }) {
    if (!request.headers.has('authorization')) request.headers.set('authorization', `Bearer ${currentKey.get()}`);
  },
  async onResponse({ response }) {
    if (response.ok) return;
    const isProblem = response.headers.get('content-type')?.includes('json');
    const { status } = response;
    throw new ApiError(isProblem ? await response.json() : { status, detail: `The server answered ${status}.` });
  },
  onError: ({ request }) =>
    request.signal.aborted ? undefined : new ApiError({ detail: 'Goldkey cannot be reached. Is it running?' }),
});

export const queries = createQueries(api);

/** The options of `queries.useInfiniteQuery` for a list. */
export const PAGED = { initialPageParam: null, getNextPageParam: (page: { next: string | null }) => page.next };

export const bodyOf = async <Body>(call: Promise<{ data?: Body }>): Promise<Body> => (await call).data!;

/** The options of a call that sends a file as it is. */
export const sending = (file: Blob) => ({ body: file, bodySerializer: () => file });

/** Saves the answer of a call as a file. A plain link could not carry the key. */
export async function saveAs(filename: string, call: Promise<{ data?: Blob }>): Promise<void> {
  const href = URL.createObjectURL(await bodyOf(call));
  Object.assign(document.createElement('a'), { href, download: filename }).click();
  URL.revokeObjectURL(href);
}
