import type { Attachment } from '../agent/attachment.ts';

/** Runs in the page, also as source text, so it refers to nothing outside itself. Returns the accepted types if the file is not one of them. */
export function giveFile(this: HTMLInputElement, { name, type, base64 }: Attachment): string | undefined {
  const accepted = this.accept
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const fits = (kind: string): boolean =>
    kind.startsWith('.') ? name.toLowerCase().endsWith(kind) : type.startsWith(kind.replace(/\*.*/, ''));
  if (accepted.length > 0 && !accepted.some(fits)) return this.accept;
  const transfer = new DataTransfer();
  if (this.multiple) for (const file of this.files ?? []) transfer.items.add(file);
  transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name, { type }));
  this.files = transfer.files;
  for (const event of ['input', 'change']) this.dispatchEvent(new Event(event, { bubbles: true, composed: true }));
  return undefined;
}
