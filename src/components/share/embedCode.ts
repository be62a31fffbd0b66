/** In pixels, with room for the feedback on a phone. A set has its own heading and buttons above the board. */
export const embedHeight = (url: string): number => (url.includes('/embed/set/') ? 820 : 740);

export const escapeMarkup = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function embedCode(url: string, title: string): string {
  const source = `src="${url.replaceAll('&', '&amp;')}" title="${escapeMarkup(title)}"`;
  return `<iframe ${source} width="100%" height="${embedHeight(url)}" style="border:0" allow="fullscreen; clipboard-write"></iframe>`;
}
