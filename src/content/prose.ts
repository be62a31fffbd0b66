import { getEntry } from 'astro:content';
import type { CollectionEntry } from 'astro:content';
import type { Locale } from '../i18n';

/** A piece of prose that is not a lesson. A missing translation fails the build. */
export async function proseIn(locale: Locale, name: string): Promise<CollectionEntry<'prose'>> {
  const entry = await getEntry('prose', `${locale}/${name}`);
  if (!entry) throw new Error(`The text src/i18n/${locale}/prose/${name}.mdx is missing.`);
  return entry;
}
