// The parts of the guide that only draw what the house's rules call for.
import type { ComponentChildren, JSX } from 'preact';
import { ShareButton } from '../../../components/share/ShareButton';
import { LinkButton } from '../../../components/ui/Button';
import { useWords, withLocale } from '../../../components/ui/useWords';
import type { RuleId, SectionId } from '../../../content/guide';
import { pathTo } from '../../../i18n';
import { Cases } from '../Cases';
import { Rule } from '../Rule';
import { routeUnder, useHouse } from '../useHouse';

export const HouseRule = withLocale(function HouseRule(props: {
  id: RuleId;
  children: ComponentChildren;
}): JSX.Element {
  return <Rule {...props} house={useHouse()} />;
});

export const HouseCases = withLocale(function HouseCases(): JSX.Element {
  return <Cases house={useHouse()} />;
});

/** Its link has the rules, so that it shows the same to anyone. */
export const SectionShare = withLocale(function SectionShare({ id }: { id: SectionId }): JSX.Element {
  const t = useWords();
  const link = pathTo(t.locale, routeUnder(useHouse(), `/how-to-play/#${id}`));
  return <ShareButton options={[{ title: t.guideSections[id](), link }]} describedBy={`${id}-title`} />;
});

export const WayOn = withLocale(function WayOn(): JSX.Element {
  const t = useWords();
  const house = useHouse();
  const to = (route: string): string => pathTo(t.locale, routeUnder(house, route));
  return (
    <div class="actions screen-only">
      <LinkButton look="main" href={to('/questions/')}>
        {t.guide.questions()}
      </LinkButton>
      <LinkButton href={to('/play/')}>{t.home.play()}</LinkButton>
      <LinkButton look="quiet" href={to('/referee/')}>
        {t.guide.referee()}
      </LinkButton>
    </div>
  );
});
