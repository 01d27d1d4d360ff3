import type { Folder } from './folder.ts';

/** What Chromium offers beyond TypeScript's DOM library. Access handles exist only in workers. */
interface PrivateFile extends FileSystemFileHandle {
  move(name: string): Promise<void>;
  createSyncAccessHandle(): Promise<{
    getSize(): number;
    write(bytes: Uint8Array, options: { at: number }): number;
    close(): void;
  }>;
}

function ignoreMissing(error: DOMException): undefined {
  if (error.name !== 'NotFoundError') throw error;
}

/** A model's folder in the origin private file system. Only a worker can append to it. */
export async function privateFolder(id: string): Promise<Folder> {
  const root = await navigator.storage.getDirectory();
  const models = await root.getDirectoryHandle('models', { create: true });
  const directory = await models.getDirectoryHandle(id, { create: true });
  const open = (name: string, create = false) => directory.getFileHandle(name, { create }) as Promise<PrivateFile>;
  return {
    read: (name) => open(name).then((file) => file.getFile(), ignoreMissing),
    rename: async (from, to) => (await open(from)).move(to),
    remove: (name) => directory.removeEntry(name).catch(ignoreMissing),
    list: () => Array.fromAsync(directory.keys()),
    locked: (signal, work) => navigator.locks.request(`models/${id}`, { signal }, work),
    async append(name) {
      const access = await (await open(name, true)).createSyncAccessHandle();
      return {
        async write(bytes) {
          if (access.write(bytes, { at: access.getSize() }) === bytes.length) return;
          throw new DOMException('The disk took only part of a write.', 'QuotaExceededError');
        },
        close: async () => access.close(),
      };
    },
  };
}
