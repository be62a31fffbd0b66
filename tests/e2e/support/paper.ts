import { PDFDocument } from 'pdf-lib';

export const PX_PER_MM = 96 / 25.4;

const pagesOn = async (page, format) => (await PDFDocument.load(await page.pdf({ format }))).getPageCount();
export const pageCounts = async (page) => [await pagesOn(page, 'A4'), await pagesOn(page, 'Letter')];

/** Lays the page out in what both papers leave inside their margins. */
export async function asPaper(page) {
  await page.emulateMedia({ media: 'print' });
  await page.setViewportSize({ width: Math.round(180 * PX_PER_MM), height: Math.round(249 * PX_PER_MM) });
}
