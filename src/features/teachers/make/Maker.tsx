import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useMirror } from '../../../browser/address/useMirror';
import { useSolver } from '../../../browser/solver/useSolver';
import { useController } from '../../../browser/useController';
import { useOpeningSearch } from '../../../browser/useLive';
import type { Task } from '../../../browser/useTask';
import { SetUp } from '../../../components/board-entry/SetUp';
import { BoardView } from '../../../components/board/BoardView';
import { RulesButton } from '../../../components/rules-picker/RulesButton';
import { Button } from '../../../components/ui/Button';
import { Alert } from '../../../components/ui/Notice';
import { Segments } from '../../../components/ui/Segments';
import { TextField } from '../../../components/ui/TextField';
import { classes } from '../../../components/ui/classes';
import { goToSoon } from '../../../components/ui/focus';
import { useWords, withLocale } from '../../../components/ui/useWords';
import { LONGEST_LINE, formatMade, tidyLine } from '../../../content/made';
import { PITS, cellOf, labelOf, newGame } from '../../../engine/core';
import { tellNotationError } from '../../../narration/notation';
import { readerAgainst } from '../../../narration/players';
import { NODES_TO_PROVE, goalOf, misfitOf } from '../../../tutor/making';
import type { Proof } from '../../../tutor/making';
import { QUESTIONS, isAboutAPit } from '../../../tutor/posed';
import type { Question } from '../../../tutor/posed';
import { KeptExercises, MadeSet } from './MadeSet';
import { Preview } from './Preview';
import { QuestionPicker } from './QuestionPicker';
import type { Obstacle } from './QuestionPicker';
import { makingActivity } from './making';
import type { Making, MakingRequest } from './making';
import './maker.css';

function obstacleIn(proving: Task<Proof>): Obstacle | undefined {
  if (proving.status !== 'done') return proving.status === 'failed' ? 'failed' : 'proving';
  return typeof proving.value === 'string' ? proving.value : undefined;
}

interface Props {
  readonly state: Making;
  readonly ask: (request: MakingRequest) => void;
  readonly question: Question;
  readonly proof?: Proof;
}

/** The chosen question: its pit, the teacher's line, and a go at it. */
function Asking({ state, ask, question, proof }: Props): JSX.Element | null {
  const t = useWords();
  const { position, rules, line, set } = state;
  const pits = isAboutAPit(question) ? PITS.filter((pit) => !misfitOf({ position, rules, question, pit })) : [];
  const pit = pits.find((each) => each === state.pit) ?? pits.at(0);
  const posed = { position, rules, question, pit };
  const [bare, id] = ['', line].map((each) => formatMade({ ...posed, line: each }));
  const goal = goalOf(posed, proof);
  if (!goal) return null;
  function add(): void {
    ask({ kind: 'keep', id });
    goToSoon('.made-set');
  }
  return (
    <section class="asking-about">
      <div>
        <h2>{t.make.try()}</h2>
        {pit && <small aria-hidden="true">{t.make.pit()}</small>}
        {pit && (
          <Segments
            label={t.make.pit()}
            value={pit}
            options={pits}
            nameOf={(each) => labelOf(cellOf('a', each))}
            onChange={(each) => ask({ kind: 'choose', change: { pit: each } })}
          />
        )}
        <TextField
          label={t.make.line({ limit: LONGEST_LINE })}
          value={line}
          maxLength={LONGEST_LINE}
          onChange={(typed) => ask({ kind: 'choose', change: { line: typed } })}
        />
        <Button look="main" isDisabled={set.includes(id)} onClick={add}>
          {set.includes(id) ? t.make.added() : t.make.add()}
        </Button>
      </div>
      <Preview key={bare} exercise={{ id: 'preview', position, rules, goal, teacherSays: tidyLine(line) }} />
    </section>
  );
}

/** A teacher's own exercise: a board, a question that it can answer, and a set to put it in. */
export const Maker = withLocale(function Maker(): JSX.Element {
  const t = useWords();
  const isReady = useOpeningSearch() !== undefined;
  const isMirrored = useMirror();
  const { state, ask } = useController(makingActivity);
  const { position, rules, draft, question, error } = state;
  const misfits = useMemo(
    () => new Map(QUESTIONS.map((each) => [each, misfitOf({ position, rules, question: each })])),
    [position, rules],
  );
  const proving = useSolver(
    isReady && !misfits.get('win') ? { kind: 'proveWin', position, rules, nodes: NODES_TO_PROVE.teacher } : undefined,
  );
  const obstacleTo = (each: Question): Obstacle | undefined =>
    misfits.get(each) ?? (each === 'win' ? obstacleIn(proving) : undefined);
  const act = (kind: 'edit' | 'done' | 'cancel'): void => {
    ask({ kind });
    goToSoon(kind === 'edit' ? '.set-up [data-cell="0"]' : '.made-board');
  };
  function choose(chosen: Question): void {
    ask({ kind: 'choose', change: { question: chosen } });
    goToSoon('.asking-about');
  }

  return (
    <div class={classes({ 'maker with-script': true, mirrored: isMirrored, unready: !isReady })}>
      <Alert>{error && tellNotationError(t, error)}</Alert>
      {draft ? (
        <SetUp {...{ draft, rules }} dispatch={ask} onDone={() => act('done')} onCancel={() => act('cancel')} />
      ) : (
        <div class="board-and-questions">
          <section class="made-board">
            <h2>{t.make.board()}</h2>
            <BoardView scene={{ position }} players={readerAgainst(t, 'a')} />
            <div class="actions">
              <Button onClick={() => act('edit')}>{t.referee.edit()}</Button>
              <RulesButton
                title={t.referee.rules()}
                game={newGame(rules, position)}
                isMirrored={isMirrored}
                onChange={(chosen) => ask({ kind: 'rules', rules: chosen })}
              />
            </div>
          </section>
          <section>
            <h2>{t.make.question()}</h2>
            <QuestionPicker chosen={question} obstacleTo={obstacleTo} onChoose={choose} />
          </section>
        </div>
      )}
      {!draft && question && !obstacleTo(question) && (
        <Asking {...{ state, ask, question }} proof={proving.status === 'done' ? proving.value : undefined} />
      )}
      <MadeSet {...{ state, ask }} />
      <KeptExercises {...{ state, ask }} />
    </div>
  );
});
