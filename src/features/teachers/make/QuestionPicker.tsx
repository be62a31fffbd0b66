import type { JSX } from 'preact';
import { ThemePicture } from '../../../components/exercise/ThemePicture';
import { useWords } from '../../../components/ui/useWords';
import type { Misfit } from '../../../tutor/making';
import { QUESTIONS } from '../../../tutor/posed';
import type { Question } from '../../../tutor/posed';

export type Obstacle = Misfit | 'proving' | 'failed';

interface Props {
  readonly chosen?: Question;
  readonly obstacleTo: (question: Question) => Obstacle | undefined;
  readonly onChoose: (question: Question) => void;
}

/** Every question as a picture. One that does not fit stays in its place, and says why. */
export function QuestionPicker({ chosen, obstacleTo, onChoose }: Props): JSX.Element {
  const t = useWords();
  return (
    <ul class="question-picker">
      {QUESTIONS.map((question) => {
        const obstacle = obstacleTo(question);
        return (
          <li>
            <button
              type="button"
              aria-pressed={question === chosen && !obstacle}
              aria-disabled={obstacle && true}
              onClick={() => obstacle ?? onChoose(question)}
            >
              <ThemePicture theme={question === 'win' ? 'endgame' : question} />
              <strong>{t.madeQuestions[question]()}</strong> {obstacle && <small>{t.misfits[obstacle]()}</small>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
