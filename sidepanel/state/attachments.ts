import { signal } from '@preact/signals';
import { type Attachment, MAX_ATTACHMENT_BYTES } from '../../src/agent/attachment.ts';
import { formatBytes } from '../ui/words.ts';
import { launch } from './settings.ts';

/** The files for the next task. */
export const attachments = signal<Attachment[]>(launch.value?.files ?? []);

function readBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '');
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

export function detach(name: string): void {
  attachments.value = attachments.value.filter((file) => file.name !== name);
}

/** A step names its file, so a namesake replaces the earlier one. */
export async function attach(file: File): Promise<void> {
  const { name, type, size } = file;
  if (size > MAX_ATTACHMENT_BYTES)
    throw new Error(`${name} is larger than the limit of ${formatBytes(MAX_ATTACHMENT_BYTES)}.`);
  const base64 = await readBase64(file);
  detach(name);
  attachments.value = [...attachments.value, { name, type, base64 }];
}
