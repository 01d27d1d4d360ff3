import { type Passage, toPassages } from '../../page/passages.ts';
import { tidy } from '../../page/words.ts';

export const MAX_PDF_BYTES = 50_000_000;
const MAX_PDF_PAGES = 2000;

async function textsOf(bytes: Uint8Array): Promise<string[] | { error: string }> {
  // PDF.js is large, and most tasks never need it.
  const { extractText, getDocumentProxy, getResolvedPDFJS } = await import('unpdf');
  // Loaded before the `try`, so that its own failure is not blamed on the file.
  await getResolvedPDFJS();
  try {
    // A copy, because PDF.js takes over the buffer that it is given.
    const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
    try {
      if (pdf.numPages > MAX_PDF_PAGES) return { error: `This PDF has more than ${MAX_PDF_PAGES} pages.` };
      return (await extractText(pdf)).text;
    } finally {
      await pdf.loadingTask.destroy();
    }
  } catch (error) {
    const isLocked = error instanceof Error && error.name === 'PasswordException';
    return { error: isLocked ? 'This PDF needs a password.' : 'This file is damaged, or is not a PDF.' };
  }
}

export async function pdfPassages(bytes: Uint8Array): Promise<Passage[] | { error: string }> {
  if (bytes.length > MAX_PDF_BYTES) return { error: `This PDF is larger than ${MAX_PDF_BYTES / 1e6} MB.` };
  const texts = await textsOf(bytes);
  if ('error' in texts) return texts;
  const blocks = texts.map((text, index) => {
    const unbroken = text.replace(/(?<=\p{Ll})[-\u00ad]\n(?=\p{Ll})/gu, '');
    return { text: tidy(unbroken), heading: '', page: index + 1 };
  });
  const passages = toPassages(blocks.filter(({ text }) => text));
  return passages.length > 0
    ? passages
    : { error: 'This PDF holds no text. It may be a scan, which Tiller cannot read.' };
}
