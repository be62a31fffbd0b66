/** The old way, which needs neither HTTPS nor a frame's permission. */
function copyBySelecting(value: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement('textarea'), {
    value,
    readOnly: true,
    className: 'visually-hidden',
  });
  // Beside the button, so that the page does not scroll, and an open dialog does not shut it out.
  (focused?.closest('body *')?.parentElement ?? document.body).append(field);
  field.select();
  const isCopied = document.execCommand('copy');
  field.remove();
  focused?.focus({ preventScroll: true });
  return isCopied;
}

/** Resolves to whether it was copied. The clipboard is missing over plain HTTP, and refused in some frames. */
export async function copyToClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
}

/** Many browsers have no share sheet. */
export const canShare = (): boolean => 'share' in navigator;

/** Closing a share sheet is an abort. */
export async function offerToShare(data: ShareData): Promise<'shared' | 'cancelled' | 'unavailable'> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    return (error as Error).name === 'AbortError' ? 'cancelled' : 'unavailable';
  }
}
