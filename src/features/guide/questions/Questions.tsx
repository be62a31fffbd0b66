import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { address } from '../../../browser/address';
import { useLive } from '../../../browser/useLive';
import { BoardView } from '../../../components/board/BoardView';
import { Marked } from '../../../components/prose/Marked';
import { ShareButton } from '../../../components/share/ShareButton';
import { Icon } from '../../../components/ui/Icon';
import { useWords, withLocale } from '../../../components/ui/useWords';
import { changesTo } from '../../../content/guide';
import { dissentOn, gameOf, isAboutRules } from '../../../content/questions';
import type { QuestionId } from '../../../content/questions';
import { presets, replay } from '../../../engine/core';
import type { Move, Rules } from '../../../engine/core';
import { pathTo } from '../../../i18n';
import { narrate } from '../../../narration/moves';
import { readerAgainst } from '../../../narration/players';
import { BeforeAfter, changeOf } from '../BeforeAfter';
import { Picture } from '../Picture';
import { useHouse } from '../useHouse';
import type { House } from '../useHouse';
import { Otherwise } from './Otherwise';
import { tellVerdict } from './verdicts';
import './questions.css';

interface Props {
  readonly id: QuestionId;
  readonly house: House;
}

const movesOf = (id: QuestionId, rules: Rules): Move[] =>
  replay(gameOf(id, rules)).steps.flatMap(({ move }) => move ?? []);

/** The question's board under the house's rules, and the rules that answer otherwise. */
function OnBoard({ id, house }: Props): JSX.Element {
  const t = useWords();
  const { rules, isMirrored } = house;
  const moves = useMemo(() => movesOf(id, rules), [id, rules]);
  const change = useMemo(() => changeOf(moves), [moves]);
  const changes = useMemo(
    () =>
      dissentOn(id, rules).map((other) => {
        const game = gameOf(id, other.rules);
        // The answer about setting up is the board before any move.
        return { ...other, game: id === 'setup' ? { ...game, actions: [] } : game };
      }),
    [id, rules],
  );
  const share = { title: t.questionTitles[id](), link: pathTo(t.locale, `/questions/?${house.query}#${id}`) };
  return (
    <div class="screen-only">
      {id === 'setup' ? (
        <Picture {...{ id, house }} />
      ) : (
        <>
          <p class="help">{narrate(t, moves, readerAgainst(t, 'a'))}</p>
          <BeforeAfter {...{ change, isMirrored }} hasLabels />
        </>
      )}
      {isAboutRules(id) && <Otherwise changes={changes} />}
      <ShareButton options={[share]} hasWords />
    </div>
  );
}

/** The longer answer is for the standard rules, so it gives way where the verdict is another. */
function Detail({ id, house }: Props): JSX.Element {
  const t = useWords();
  const usual = tellVerdict(t, id, { rules: presets.standard, isMirrored: false });
  if (usual !== tellVerdict(t, id, house)) return <p class="help">{t.questionsPage.usually({ verdict: usual })}</p>;
  return (
    <p>
      {changesTo('summary', { ...house, isMirrored: false }).length > 0 && `${t.questionsPage.underStandard()} `}
      <Marked text={t.questionDetails[id]()} />
    </p>
  );
}

function WithoutScript({ id }: { id: QuestionId }): JSX.Element {
  const t = useWords();
  const moves = id === 'setup' ? [] : movesOf(id, presets.standard);
  const players = readerAgainst(t, 'a');
  return (
    <noscript>
      <p class="help">{narrate(t, moves, players)}</p>
      <BoardView scene={{ position: moves.at(-1)?.position ?? gameOf(id).start }} players={players} />
    </noscript>
  );
}

function Question({ id, house, isList }: Props & { isList?: boolean }): JSX.Element {
  const t = useWords();
  const root = useRef<HTMLDetailsElement>(null);
  const [isOpen, setOpen] = useState(false);
  const isLinked = useLive(() => address.hash === `#${id}`, false);
  useLayoutEffect(() => {
    if (!root.current) return;
    root.current.open ||= isLinked;
    setOpen(root.current.open);
  }, [isLinked]);

  // The question is still as it was when its click arrives.
  function followInAddress(): void {
    if (!root.current?.open) setTimeout(() => address.replace({ hash: `#${id}` }));
    else if (isLinked) address.replace({ hash: '' });
  }
  const Title = isList ? 'h2' : 'h3';
  return (
    <details ref={root} id={id} class="question" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary onClick={followInAddress}>
        <Title>{t.questionTitles[id]()}</Title>
        <span class="verdict">{tellVerdict(t, id, house)}</span>
        <Icon name="down" />
      </summary>
      <Detail {...{ id, house }} />
      {isOpen && <OnBoard {...{ id, house }} />}
      {import.meta.env.SSR && isList && <WithoutScript id={id} />}
    </details>
  );
}

interface ListProps {
  readonly ids: readonly QuestionId[];
  /** It is the page's own list, and has no section's pictures above it. */
  readonly isList?: boolean;
}

/** Questions with their verdicts. Each draws its board only once it is opened. */
export const Questions = withLocale(function Questions({ ids, isList }: ListProps): JSX.Element {
  const house = useHouse();
  return (
    <div class="questions">
      {ids.map((id) => (
        <Question {...{ id, house, isList }} />
      ))}
    </div>
  );
});
