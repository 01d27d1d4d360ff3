export interface Appender {
  write(bytes: Uint8Array): Promise<void>;
  close(): Promise<void>;
}

/** One model's files: in the extension's private file system, or in the command line's cache. */
export interface Folder {
  read(name: string): Promise<Blob | undefined>;
  /** Creates the file if need be. What was written survives a crash, so a download can resume. */
  append(name: string): Promise<Appender>;
  rename(from: string, to: string): Promise<void>;
  /** Does nothing if there is no such file. */
  remove(name: string): Promise<void>;
  list(): Promise<string[]>;
  /** Keeps other windows or commands from writing here until `work` ends. */
  locked<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T>;
}

export async function readExisting(folder: Folder, name: string): Promise<Blob> {
  const file = await folder.read(name);
  if (!file) throw new Error('The model was removed while it was loading. Try again.');
  return file;
}

/** Puts a full disk into plain words, and leaves other errors as they are. */
export function explainFullStorage(error: unknown, label: string): unknown {
  const { name, code } = Object(error);
  if (name !== 'QuotaExceededError' && code !== 'ENOSPC' && code !== 'EDQUOT') return error;
  return new Error(`There is not enough disk space for ${label}. Free some, or remove another model, and try again.`);
}
