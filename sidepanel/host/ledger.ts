import type { Ledger } from '../../src/agent/task.ts';
import { database } from './database.ts';

/** After this long, the same steps on the same rows are a new job, not one to resume. */
const LIFE_MS = 7 * 24 * 60 * 60 * 1000;

export const ledger: Ledger = {
  async get(key) {
    const row = await (await database).get('rows', key);
    return row && Date.now() - row.at < LIFE_MS ? row.mark : undefined;
  },
  async set(key, mark) {
    // The mark must be on disk before its row's first step, in case the browser is killed.
    const { store, done } = (await database).transaction('rows', 'readwrite', { durability: 'strict' });
    await Promise.all([store.put({ mark, at: Date.now() }, key), done]);
  },
  async clear(keys) {
    const { store, done } = (await database).transaction('rows', 'readwrite');
    await Promise.all([...keys.map((key) => store.delete(key)), done]);
  },
};
