import { createContext } from 'preact';
import type { FunctionComponent } from 'preact';
import { useContext } from 'preact/hooks';
import { wordsFor } from '../../i18n';
import type { Locale, Words } from '../../i18n';

const PageLocale = createContext<Locale | undefined>(undefined);

export function useWords(): Words {
  const locale = useContext(PageLocale);
  if (!locale) throw new Error('A component that Astro draws must be wrapped in withLocale.');
  return wordsFor(locale);
}

/** For a component that Astro draws: it takes `locale`, and all inside it can call `useWords`. */
export function withLocale<Props extends object>(
  Component: FunctionComponent<Props>,
): FunctionComponent<Props & { readonly locale: Locale }> {
  // As the provider's own child, the island's first tree would be held for good, and through it every later one.
  const Island: FunctionComponent<Props> = (props) => <Component {...props} />;
  return ({ locale, ...props }) => (
    <PageLocale.Provider value={locale}>
      <Island {...(props as Props)} />
    </PageLocale.Provider>
  );
}
