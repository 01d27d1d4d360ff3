import { base64ToUint8Array } from 'uint8array-extras';

export const MAX_ATTACHMENT_BYTES = 25_000_000;

/** A file that the user has given a task. */
export interface Attachment {
  name: string;
  /** How a routine's step refers to it, since two folders may hold files of one name. */
  path?: string;
  type: string;
  base64: string;
}

export function bytesOf({ base64 }: Attachment): Uint8Array<ArrayBuffer> {
  return base64ToUint8Array(base64);
}
