import type { JSX } from 'preact';
import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { LinkButton } from '../../../components/ui/Button';
import { Icon } from '../../../components/ui/Icon';
import { memo } from '../../../components/ui/memo';
import { useWords } from '../../../components/ui/useWords';
import { pathTo } from '../../../i18n';
import { routeUnder, useHouse } from '../useHouse';
import type { House } from '../useHouse';
import { Found } from './Found';
import { rankerOf } from './ranking';
import { answeredBy } from './topic';
import type { SearchIndex, Topic } from './topic';

const SHOWN = 3;

interface Props {
  readonly topic: Topic;
  readonly house: House;
  readonly isFirst: boolean;
}

/** It is drawn again only when another takes its place, and not at every letter. */
const Result = memo(function Result({ topic, house, isFirst }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(isFirst);
  return (
    <details
      class="found"
      data-found={[topic.route, ...answeredBy(topic)].join(' ')}
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <h3>{topic.title}</h3>
        <Icon name="down" />
      </summary>
      {isOpen && <Found {...{ topic, house }} />}
    </details>
  );
});

function Results({ found }: { found: readonly Topic[] }): JSX.Element {
  const t = useWords();
  const house = useHouse();
  if (found.length === 0) {
    return (
      <div class="actions results">
        <LinkButton href={pathTo(t.locale, routeUnder(house, '/how-to-play/'))}>{t.home.rules()}</LinkButton>
        <LinkButton href={pathTo(t.locale, routeUnder(house, '/referee/'))}>{t.guide.referee()}</LinkButton>
      </div>
    );
  }
  return (
    <div class="results">
      {found.map((topic, place) => (
        <Fragment key={`${place} ${topic.route}`}>
          {place === 1 && <p class="help">{t.search.others()}</p>}
          <Result {...{ topic, house }} isFirst={place === 0} />
        </Fragment>
      ))}
    </div>
  );
}

/** The part of the search that is fetched when it is wanted. */
export interface Finding {
  readonly find: (query: string) => Topic[];
  readonly Results: typeof Results;
}

export function findingIn(index: SearchIndex): Finding {
  const rank = rankerOf(index);
  return { find: (query) => rank(query).slice(0, SHOWN), Results };
}
