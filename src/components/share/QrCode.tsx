import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import encodeQR from 'qr';
import './qr.css';

/** The white margin that a scanner needs, in squares. */
const QUIET_ZONE = 4;

/** In millimeters. Anything finer is lost to a photocopier and a school tablet. */
const FINEST_SQUARE = 0.5;

/** The least error correction gives the biggest squares, which carry farthest. */
const encoded = (text: string): boolean[][] => encodeQR(text, 'raw', { ecc: 'low', border: QUIET_ZONE });

/** A tablet cannot read a longer one from a projector. */
export const fitsQr = (text: string): boolean => text.length <= 600;

/** The least width, in millimeters, at which a code can be printed. */
export const widthOnPaper = (text: string): number => (fitsQr(text) ? encoded(text).length * FINEST_SQUARE : Infinity);

interface Props {
  readonly text: string;
  readonly label: string;
  readonly millimeters?: number;
}

/** Nothing, for a text that is too long. */
export const QrCode = (props: Props): JSX.Element | null => (fitsQr(props.text) ? <Squares {...props} /> : null);

/** Black on white in every color scheme. */
function Squares({ text, label, millimeters }: Props): JSX.Element {
  const { size, path } = useMemo(() => {
    const code = encoded(text);
    const squares = code.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size: code.length, path: squares.join('') };
  }, [text]);
  return (
    <svg
      class="qr"
      width={millimeters && `${millimeters}mm`}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
