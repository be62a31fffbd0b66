import hydrateWithPreact from '@astrojs/preact/client.js';
import { pageWords } from '../browser/words';

/** Astro calls this for each island, in place of Preact's own. */
export default (island: HTMLElement): ReturnType<typeof hydrateWithPreact> =>
  async (...given) => {
    await pageWords();
    return hydrateWithPreact(island)(...given);
  };
