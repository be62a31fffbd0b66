import { readQuery } from '../../engine/core';

/** The address on this site that a text holds, alone, in a message or inside another program's link. */
export function ownLinkIn(text: string, home: URL): string | undefined {
  const start = text.toLowerCase().indexOf(home.host);
  const isWholeHost =
    start >= 0 && !/[\w.-]/.test(text[start - 1] ?? '') && /^(\/|\s|$)/.test(text.slice(start + home.host.length));
  if (!isWholeHost) {
    const inner = [...readQuery(text.slice(text.indexOf('?'))).values()].flat().find((each) => /^https?:/i.test(each));
    return inner && ownLinkIn(inner, home);
  }
  // What ends the sentence is no part of the link.
  const rest = /^[^\s"<>]*[^\s"<>.,;)!]/.exec(text.slice(start + home.host.length))?.[0] ?? '';
  // A mail filter may have rewritten a result's `#`.
  const { href } = new URL(home.origin + rest.replaceAll('&amp;', '&').replace(/(\/class\/)(\*|-23)/, '$1#'));
  return `${href}/`.startsWith(home.href) ? href : undefined;
}
