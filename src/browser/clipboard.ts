/** Resolves to whether it was copied. The clipboard is missing over plain HTTP, and refused in some frames. */
export async function copyToClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
