export interface Address {
  /** The scheme and the host, where they are known. */
  readonly site?: string;
  /** Starts and ends with a slash. */
  readonly base: string;
}

/** Where the site will be hosted. A path in `SITE_URL` is the base path, unless `BASE_PATH` gives another. */
export function readAddress({ SITE_URL = '', BASE_PATH = '' }: NodeJS.ProcessEnv): Address {
  const typed = SITE_URL.trim();
  if (typed && !(/^https?:\/\//i.test(typed) && URL.canParse(typed))) {
    throw new Error(`SITE_URL must be a whole address, such as https://example.org, not "${typed}".`);
  }
  const url = typed ? new URL(typed) : undefined;
  const path = BASE_PATH.trim() || (url?.pathname ?? '');
  const folders = path.split('/').filter(Boolean);
  if (!folders.every((folder) => /^(?!\.+$)[\w.~-]+$/.test(folder))) {
    throw new Error(`The base path must be like /games/kalah/, in letters, digits and - _ . ~ only, not "${path}".`);
  }
  return { site: url?.origin, base: ['', ...folders, ''].join('/') };
}
