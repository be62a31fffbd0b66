import type { ComponentChildren, JSX } from 'preact';
import { urlOf } from '../../../browser/address/navigation';
import { useSearch } from '../../../browser/useLive';
import { ShareButton } from '../../../components/share/ShareButton';
import { sayNotLoaded } from '../../../components/share/say';
import { Button, LinkButton } from '../../../components/ui/Button';
import { Icon } from '../../../components/ui/Icon';
import { useWords, withLocale } from '../../../components/ui/useWords';
import { pathTo } from '../../../i18n';
import { Picture } from '../Picture';
import { Rule } from '../Rule';
import { SaveRules } from '../SaveRules';
import { UsualRules, WhoseRules } from '../WhoseRules';
import { boardIn } from '../disputedBoard';
import { routeUnder, useHouse } from '../useHouse';

/** The whole game in a picture and a few sentences, whose rules those are, and what can be done with the page. */
export const Opening = withLocale(function Opening({ children }: { children: ComponentChildren }): JSX.Element {
  const t = useWords();
  const house = useHouse();
  const search = useSearch();
  const board = boardIn(search ?? '');
  const watch = (): void => void import('./Film').then(({ showFilm }) => showFilm(t, house), sayNotLoaded);
  return (
    <>
      <div class="opening">
        <WhoseRules house={house}>
          <SaveRules {...house} />
        </WhoseRules>
        {board && (
          <LinkButton href={pathTo(t.locale, `/referee/?${house.query}${board}`)}>{t.finder.backToBoard()}</LinkButton>
        )}
        <Picture id="setup" house={house} />
        <Rule id="summary" house={house}>
          {children}
        </Rule>
        <div class="actions with-script screen-only">
          <Button look="main" onClick={watch}>
            <Icon name="play" />
            {t.film.title()}
          </Button>
          <button type="button" class="button quiet" data-print="card">
            {t.guide.printCard()}
          </button>
          <button type="button" class="button quiet" data-print="all">
            {t.guide.printAll()}
          </button>
          <ShareButton options={[{ link: pathTo(t.locale, routeUnder(house, '/how-to-play/')) }]} />
        </div>
        <UsualRules house={house} />
      </div>
      <p class="help print-only address">{search !== undefined && urlOf(t.locale, `/how-to-play/?${house.query}`)}</p>
    </>
  );
});
