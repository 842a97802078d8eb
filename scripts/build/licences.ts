import { appendFile, readFile } from 'node:fs/promises';

export const LICENCES_FILE = 'licenses.txt';

/** Vite lists the packages that scripts import, and misses those that only the stylesheet names. */
const FONTS = ['@fontsource-variable/figtree', '@fontsource-variable/bricolage-grotesque'];

/** The fonts' licence asks that its text goes wherever they do. */
export async function addFontLicences(folder: string): Promise<void> {
  for (const name of FONTS) {
    const text = await readFile(`node_modules/${name}/LICENSE`, 'utf8');
    await appendFile(`${folder}/${LICENCES_FILE}`, `\n## ${name}\n\n${text}`);
  }
}
