import { PDFDocument } from 'pdf-lib';

export const PX_PER_MM = 96 / 25.4;

/** Safari prints this much larger than Chromium. */
const SAFARI = 16 / 15;

async function pagesOn(page, format, scales) {
  const counts = [];
  for (const scale of scales) counts.push((await PDFDocument.load(await page.pdf({ format, scale }))).getPageCount());
  return Math.max(...counts);
}

/** On A4 and on Letter, at whichever scale takes more. */
export const pageCounts = async (page, scales = [1, SAFARI]) => [
  await pagesOn(page, 'A4', scales),
  await pagesOn(page, 'Letter', scales),
];

/** Lays the page out in what both papers leave inside their margins, at Safari's scale. */
export async function asPaper(page) {
  const pixels = (millimeters) => Math.round((millimeters * PX_PER_MM) / SAFARI);
  await page.emulateMedia({ media: 'print' });
  await page.setViewportSize({ width: pixels(180), height: pixels(249) });
}
