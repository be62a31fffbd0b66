import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useMirror } from '../../browser/address/useMirror';
import { useUpright } from '../../browser/address/useUpright';
import { useOpeningSearch } from '../../browser/useLive';
import { BoardView } from '../../components/board/BoardView';
import { MakeLink } from '../../components/board/More';
import { linkedGame } from '../../components/game/linkedGame';
import { SharePanel } from '../../components/share/SharePanel';
import { shareBoard, shareExercise, shareLesson } from '../../components/share/shareable';
import type { Shareable } from '../../components/share/shareable';
import { Alert } from '../../components/ui/Notice';
import { goTo } from '../../components/ui/focus';
import { useWords, withLocale } from '../../components/ui/useWords';
import { namesGame, parseLink, readChoice, readQuery, replay } from '../../engine/core';
import type { Game } from '../../engine/core';
import type { Words } from '../../i18n';
import { tellNotationError } from '../../narration/notation';
import { playersBySide } from '../../narration/players';

interface Titled {
  readonly id: string;
  readonly title: string;
}

type Lessons = readonly (Titled & { readonly exercises: readonly Titled[] })[];

interface Linked {
  readonly shareable?: Shareable;
  readonly game?: Game;
  readonly problem?: string;
}

function linkedIn(t: Words, search: string, lessons: Lessons): Linked | undefined {
  if (namesGame(search)) {
    const { game, problem } = linkedGame(t, parseLink(search));
    return { problem, shareable: game && shareBoard(t, game), game };
  }
  const query = readQuery(search);
  const kind = (['lesson', 'exercise'] as const).find((name) => query.has(name));
  if (!kind) return undefined;
  const all = lessons.flatMap((lesson) =>
    kind === 'lesson'
      ? { ...lesson, ...shareLesson(t, lesson.id) }
      : lesson.exercises.map((exercise) => ({ ...exercise, ...shareExercise(t, lesson.id, exercise.id) })),
  );
  const named = readChoice(
    query,
    kind,
    all.map(({ id }) => id),
  );
  if (named.ok) return { shareable: all.find(({ id }) => id === named.value) };
  const { error } = named;
  return { problem: error.code === 'unknown-value' ? t.linkMaker.unknown(error) : tellNotationError(t, error) };
}

/** The one lesson, exercise or board that the page's address names, ready to share. */
export const LinkedShare = withLocale(function LinkedShare({ lessons }: { lessons: Lessons }): JSX.Element | null {
  const t = useWords();
  // A board's link passes these on.
  const isMirrored = useMirror();
  useUpright();
  const linked = linkedIn(t, useOpeningSearch() ?? '', lessons);
  const isLinked = linked !== undefined;
  useLayoutEffect(() => goTo('.linked-share'), [isLinked]);
  if (!linked) return null;
  const { shareable, game, problem } = linked;
  return (
    <section class={isMirrored ? 'linked-share mirrored' : 'linked-share'}>
      {shareable && <h2>{shareable.title}</h2>}
      <Alert>{problem}</Alert>
      {game && <BoardView scene={{ position: replay(game).position }} players={playersBySide(t)} />}
      {shareable && <SharePanel {...shareable}>{game && <MakeLink game={game} />}</SharePanel>}
    </section>
  );
});
