// The runs of an assignment, of a round of cures, and of a set on a projector.
import * as v from 'valibot';
import { roundFor } from '../../content/cures/round';
import { seededRandom } from '../../engine/random';
import { isInGradebook } from '../../storage/frameStorage';
import { playingId } from '../../storage/playing';
import { runSchema } from '../../storage/records/runs';
import type { Run } from '../../storage/records/runs';
import type { Exercise } from '../../tutor';
import type { Mistake } from '../../tutor/mistakes';
import { formatAssignment } from '../assignment/assignment';
import type { Assignment } from '../assignment/assignment';
import { newRunId } from '../assignment/code';
import { RETURNING } from '../assignment/returning';
import { noteCured, noteMistake } from '../exercise/mistakes';
import { newTry, openRunEntries, runActivity } from './activity';
import type { OpenRun, RunActivity, RunHost, RunState } from './activity';
import { curedIn } from './outcomes';
import { isTried } from './tries';
import { forgetRun, isBegun, newRun, nextTry, openRun, runsOf, updateRun } from './runs';

const blankRun = (set: string, ids: readonly string[]): OpenRun => ({ ...newRun(set), ids });

const idsOf = (puzzles: readonly Exercise[]): string[] => puzzles.map(({ id }) => id);

/** What a run has shown of the reader's mistakes about the rules. */
function noteMistakes(after: RunState, before: RunState): void {
  const [tried, { run }] = [newTry(after, before), after];
  if (tried && !before.run.solved.includes(tried.puzzle.id)) noteMistake(tried.puzzle, tried.tries, tried.before);
  const hasJustEnded = run.at === run.ids.length && before.run.at < run.at && !before.run.isFinished;
  if (hasJustEnded) curedIn(run, run.ids).forEach(noteCured);
}

const withoutIds = (run: OpenRun): Run => v.parse(runSchema, run);

/** A pupil's own run, which is saved and ends on a card. The lessons of an assignment are played on their own pages. */
export function assignmentRun(assignment: Assignment, puzzles: readonly Exercise[]): RunActivity<OpenRun> {
  const [set, ids] = [formatAssignment(assignment), idsOf(puzzles)];
  const saved = (): OpenRun => ({ ...(runsOf(set).at(0) ?? newRun(set)), ids });
  const textOf = (run: OpenRun): string => JSON.stringify(withoutIds(run));
  return runActivity({
    first: { set, ids, at: 0, solved: [], helped: [], name: '' },
    puzzles,
    isTest: assignment.kind === 'check',
    hasCard: true,
    open() {
      const run = saved();
      // A question of the check that has had its one try is not asked again.
      if (assignment.kind === 'check' && isTried(run, ids[run.at]))
        updateRun(set, (now) => ({ ...now, at: now.at + 1, isFinished: now.at + 1 === ids.length }));
      // A run of the first release has no id, and its card needs one that stays the same.
      else if (isBegun(run) && !run.id) updateRun(set, (now) => now);
      return saved();
    },
    mayBeOthers: ({ hash, isTranslated }) =>
      !isTranslated &&
      !isInGradebook() &&
      hash !== RETURNING &&
      (playingId() !== undefined || runsOf(set).some(isBegun)),
    save(after, before, request) {
      if (request.kind === 'claim') return after.run;
      if (request.kind === 'switch') {
        if (isBegun(request.run)) openRun(withoutIds(request.run));
        else forgetRun(set);
      } else {
        noteMistakes(after, before);
        updateRun(set, () => withoutIds(after.run));
      }
      return saved();
    },
    refresh: (run) => (textOf(saved()) === textOf(run) ? run : saved()),
    link: (_, request) => (request ? {} : { hash: '' }),
  });
}

/** A whole class answers, so the answers say nothing of whoever has this device. */
export function projectedRun(puzzles: readonly Exercise[]): RunActivity<OpenRun> {
  const first = { set: '', ids: idsOf(puzzles), at: 0, solved: [], helped: [], name: '' };
  return runActivity({ first, puzzles, isForgetful: true, open: () => first });
}

/** Another round on a mistake, for a reader on their own. */
export function drawCures(mistake: Mistake): OpenRun {
  const seed = Math.floor(Math.random() * 2 ** 30);
  return blankRun(
    mistake,
    roundFor(mistake, (id) => seededRandom(seed, Number(id.slice(1)))()),
  );
}

/** It is not handed in, so only its history entry holds it. */
export const cureRun = (mistake: Mistake, load: RunHost<OpenRun>['load']): RunActivity<OpenRun> =>
  runActivity({
    first: drawCures(mistake),
    puzzles: [],
    load,
    schema: v.object(openRunEntries),
    open: () => drawCures(mistake),
    save(after, before) {
      noteMistakes(after, before);
      return after.run;
    },
  });

/** The same learner's next try. The run before it is kept, since its card may not have been handed in yet. */
export const retakeOf = ({ set, ids, name }: OpenRun): OpenRun => ({
  ...blankRun(set, ids),
  id: newRunId(),
  name,
  try: nextTry(set),
});

/** The same assignment from its start. */
export const freshRun = ({ set, ids }: OpenRun): OpenRun => blankRun(set, ids);
