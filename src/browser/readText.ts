/** A byte order mark, which UTF-16 files have, overrides `encoding`. */
const readAs = (file: Blob, encoding: string): Promise<string | undefined> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === 'string' ? reader.result : undefined);
    reader.readAsText(file, encoding);
  });

/** A file's text, or nothing if it cannot be read. Excel's plain "CSV" is Windows-1252, and does not say so. */
export async function readText(file: Blob): Promise<string | undefined> {
  const text = await readAs(file, 'utf-8');
  return text?.includes('\uFFFD') ? readAs(file, 'windows-1252') : text;
}
