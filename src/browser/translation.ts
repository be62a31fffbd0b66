// A browser's own translation takes each text node out of the page, and puts a `font` element in its place. Preact
// would go on updating the lost node. So the node goes back beside its translation, emptied, and the translation is
// dropped when Preact next changes that element. The browser then translates the new text.
/** For each element that shows a translation, its own text nodes and what they said. */
const originals = new WeakMap<Node, Map<Text, string>>();

const isTranslation = (node: Node): boolean => node.nodeName === 'FONT';

function putBack({ target, removedNodes, nextSibling }: MutationRecord): void {
  for (const text of removedNodes) {
    if (!(text instanceof Text) || text.parentNode) continue;
    const texts = originals.get(target) ?? new Map<Text, string>();
    originals.set(target, texts.set(text, text.data || (texts.get(text) ?? '')));
    text.data = '';
    target.insertBefore(text, nextSibling?.parentNode === target ? nextSibling : null);
  }
}

function dropTranslation(element: Node, rewritten: ReadonlySet<Node>): void {
  const texts = originals.get(element);
  if (!texts) return;
  originals.delete(element);
  [...element.childNodes].filter(isTranslation).forEach((font) => font.remove());
  for (const [text, said] of texts) if (!rewritten.has(text)) text.data = said;
}

function onMutations(records: readonly MutationRecord[], observer: MutationObserver): void {
  const translated = new Set(
    records.flatMap(({ target, addedNodes }) => ([...addedNodes].some(isTranslation) ? target : [])),
  );
  const rewritten = new Set(records.flatMap(({ type, target }) => (type === 'characterData' ? target : [])));
  // Last first, so that the node that each one stood before is back already.
  for (const record of [...records].reverse()) {
    const element = rewritten.has(record.target) ? record.target.parentNode : record.target;
    if (!(element instanceof Element)) continue;
    if (!translated.has(element)) dropTranslation(element, rewritten);
    else if (element.closest('astro-island')) putBack(record);
  }
  // What has just been changed here is no news.
  observer.takeRecords();
}

/** Once for the page. Returns the way to stop. */
export function keepTranslationLive(): () => void {
  const observer = new MutationObserver(onMutations);
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  return () => observer.disconnect();
}
