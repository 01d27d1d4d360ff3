// IndexedDB, unlike `storage.local`, is out of content scripts' reach, and the settings may hold an endpoint's key.
import { type DBSchema, openDB } from 'idb';
import type { SitePermission, SitePermissions } from '../../src/agent/user.ts';

interface Schema extends DBSchema {
  settings: { key: string; value: unknown };
  rows: { key: string; value: { mark: 'started' | 'done'; at: number } };
  sites: { key: string; value: SitePermission };
}

export const database = openDB<Schema>('tiller', 1, {
  upgrade(db) {
    db.createObjectStore('settings');
    db.createObjectStore('sites');
    db.createObjectStore('rows');
  },
});

export const sitePermissions: SitePermissions = {
  get: async (site) => (await database).get('sites', site),
  set: async (site, permission) => void (await (await database).put('sites', permission, site)),
};

export async function listSites(): Promise<[string, SitePermission][]> {
  const sites: [string, SitePermission][] = [];
  for await (const { key, value } of (await database).transaction('sites').store) sites.push([key, value]);
  return sites;
}

export const revokeSite = async (site: string): Promise<void> => (await database).delete('sites', site);
