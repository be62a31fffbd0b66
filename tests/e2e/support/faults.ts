/** Holds back every request that matches, until the function that it returns is called. */
export async function hold(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}

/** Scripts for `addInitScript`. */
export const brokenStorage = {
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    }),
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    }),
};

/** Puts records on the device, as the first release wrote them. */
export async function store(page, records) {
  await page.goto('/offline/');
  await page.evaluate(
    (all) =>
      Object.entries(all).forEach(([key, data]) =>
        localStorage.setItem(key, typeof data === 'string' ? data : JSON.stringify(data)),
      ),
    records,
  );
}

/** Takes all the room that is left, as another site on the same host might. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let [size, text] = [2 ** 22, '']; size >= 1; size /= 2) {
      try {
        localStorage.filler = text + 'x'.repeat(size);
        text = localStorage.filler;
      } catch {
        // Half as much may fit.
      }
    }
  });
