/** Drops from a page each section of messages that `code` never reads, as `t.name` or as `{ name } = t`. */
export function keepNamedMessages(html: string, code: string): string {
  const isRead = (name: string): boolean => new RegExp(`\\.${name}\\b|[{,]${name}:\\w+[^{}]*}(=|[,)])`).test(code);
  return html.replace(/(id="messages">)(.*?)(?=<\/script>)/s, (_, tag: string, json: string) => {
    const kept = Object.entries(JSON.parse(json)).filter(([name]) => isRead(name));
    return tag + JSON.stringify(Object.fromEntries(kept)).replaceAll('<', '\\u003c');
  });
}
