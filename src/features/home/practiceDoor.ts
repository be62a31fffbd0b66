// For a reader who has practised or reviewed a game, home's third door is Today's five, until they have played it.
import { effect } from '@preact/signals';
import { pageWords } from '../../browser/words';
import { pathTo } from '../../i18n';
import { dayOf } from '../../state/practice/days';
import { records } from '../../storage/registry';
import { showDoor } from './showDoor';

const t = await pageWords();

/** Its name, its note and its query. */
function doorFor(): [string, string, string] {
  const { solved, missed } = records.practice.read();
  const { rounds } = records.rounds.read();
  if (solved.length + missed.length + records.reviews.read().reviews.length === 0)
    return [t.home.puzzle(), t.home.puzzleNote(), ''];
  const isDone = rounds.some(({ day, isFinished }) => day === dayOf() && isFinished);
  const isLeft = rounds.slice(0, 1).some(({ set, day, isFinished }) => set !== 'mixed' && !day && !isFinished);
  if (isLeft) return [t.practice.title(), t.home.goOn(), ''];
  return isDone ? [t.practice.title(), t.round.next(), ''] : [t.practice.daily(), t.home.dailyNote(), '?mode=daily'];
}

effect(() => {
  const [name, note, query] = doorFor();
  showDoor(document.querySelector('#puzzle'), [name, note], pathTo(t.locale, `/practice/${query}`));
});
