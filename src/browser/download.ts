import type { Failed } from '../state/controller';

/** A script or a worker did not arrive. After a new release its file is gone, and only a reload finds the new one. */
export class CodeNotLoaded extends Error {}

const DOWNLOAD_PATIENCE_MS = 15_000;

/** Rejects if the download fails, stalls or is called off. */
export async function downloadJson<Data>(url: string, signal: AbortSignal): Promise<Data> {
  const download = new AbortController();
  const stop = (): void => download.abort();
  const timer = setTimeout(stop, DOWNLOAD_PATIENCE_MS);
  signal.addEventListener('abort', stop);
  try {
    const response = await fetch(url, { signal: download.signal });
    if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
    return await response.json();
  } finally {
    clearTimeout(timer);
  }
}

/** For a dynamic `import()`. */
export const loadCode = <Code>(loading: Promise<Code>): Promise<Code> =>
  loading.catch((error) => Promise.reject(new CodeNotLoaded(String(error))));

/** Trying again has not helped, or is unlikely to. */
export const needsReload = ({ error, isRepeated }: Failed): boolean => isRepeated || error instanceof CodeNotLoaded;
