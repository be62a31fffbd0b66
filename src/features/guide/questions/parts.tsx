import type { JSX } from 'preact';
import { useWords, withLocale } from '../../../components/ui/useWords';
import { pathTo } from '../../../i18n';
import { Search } from '../search/Search';
import { routeUnder, useHouse } from '../useHouse';

/** The box goes to the top as it is typed in, or a phone's keyboard would hide the results. */
export const SearchInPage = withLocale(function SearchInPage(): JSX.Element {
  return <Search onType={(box) => box.scrollIntoView()} />;
});

export const NotHere = withLocale(function NotHere(): JSX.Element {
  const t = useWords();
  return (
    <p class="not-here screen-only">
      <a href={pathTo(t.locale, routeUnder(useHouse(), '/referee/'))}>{t.questionsPage.notHere()}</a>
    </p>
  );
});
