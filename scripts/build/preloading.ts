/** About a phone's screen of text. An island below more than this may never be scrolled to. */
const SCREEN_OF_TEXT = 600;

/** The modules of a page's first island, if it loads as soon as the page opens. Preloaded, they take one round trip. */
export function openingModules(html: string): string[] {
  const island = /<astro-island [^>]*>/.exec(html);
  if (!island) return [];
  const attribute = (name: string): string => new RegExp(` ${name}="([^"]*)"`).exec(island[0])?.[1] ?? '';
  const above = html.slice(html.search(/<main\b/), island.index);
  const text = above.replace(/<(script|style)\b.*?<\/\1>|<[^>]*>/gs, '').replace(/\s+/g, ' ');
  const isInView = attribute('client') === 'visible' && text.length < SCREEN_OF_TEXT && !above.includes('<details');
  // A lesson's reader will reach its first board, however far down that is.
  const opensAtOnce = isInView || above.includes(' data-step=') || ['load', 'only'].includes(attribute('client'));
  return opensAtOnce ? [attribute('component-url'), attribute('renderer-url')] : [];
}
