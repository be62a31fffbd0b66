import { readFileSync } from 'node:fs';

const NUNITO = readFileSync('node_modules/@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2', 'base64');

/** As wide as DejaVu Sans, the widest font that a device is likely to fall back on. */
export const WIDE_FONT = '116%';

/** A page is in another font until its own arrives. This takes the chance out of it. */
export const pinFont = (context, sizeAdjust = '100%') =>
  context.addInitScript(
    ([text, sizeAdjust]) => {
      const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
      document.fonts.add(new FontFace('Nunito', bytes, { weight: '200 1000', sizeAdjust }));
    },
    [NUNITO, sizeAdjust],
  );
