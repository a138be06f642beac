import type { Api } from './service.ts';

export const importMaster = (api: Api, file: string, query = '') =>
  api.post(`/v1/master?filename=master.csv&wait=true${query}`, file);

export const goldPath = (id: string) => `/v1/master/products/${encodeURIComponent(id)}`;

export const gold = (api: Api, id: string) => api.get(goldPath(id));

export const editGold = (api: Api, id: string, fields: object) => api.ok('PATCH', `${goldPath(id)}?wait=true`, fields);

/** `merge`, `unmerge`, `retire` or `restore`. */
export const actOnGold = (api: Api, id: string, action: string, body: object = {}) =>
  api.post(`${goldPath(id)}/${action}?wait=true`, body);

export const undoImport = (api: Api, id: number) => api.post(`/v1/master/imports/${id}/undo?wait=true`);
