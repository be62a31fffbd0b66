import type { ComponentChildren, JSX } from 'preact';
import { useWords } from '../../components/ui/useWords';
import { pathTo } from '../../i18n';
import type { Equipment } from '../../storage/records/unit';
import { Picture } from './Figures';
import { keyTo, slidesIn, splitAtBrackets } from './period';
import type { Period, Question, Slide } from './period';
import './plan.css';

/** The answers to expect, each with what to ask next. */
export function Replies({ question }: { question: Question }): JSX.Element {
  const t = useWords();
  return (
    <div class="wide-table">
      <table class="replies">
        <thead>
          <tr>
            <th>{t.plan.says()}</th>
            <th>{t.plan.ask()}</th>
          </tr>
        </thead>
        <tbody>
          {question.replies.map(({ says, ask }) => (
            <tr>
              <td>{says}</td>
              <td>{ask}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Answer({ question }: { question?: Question }): JSX.Element | undefined {
  const t = useWords();
  return question?.answer ? (
    <>
      <em>{t.plan.answer()}</em> {keyTo(question)}.
    </>
  ) : undefined;
}

function Step({
  slide: { id, kind, name, minutes, note, question, lines },
  room,
}: {
  slide: Slide;
  room: Equipment;
}): JSX.Element {
  const t = useWords();
  const read = question?.text ?? (kind === 'game' && lines?.join(' '));
  return (
    <li>
      <strong>{t.plan.step({ name, count: minutes[room] })}</strong> {read && <q>{read}</q>} {note}{' '}
      <Answer question={question} />
      {id === 'problem' && question && (
        <div class="plan-problem">
          {question.position && <Picture question={question} />}
          <Replies question={question} />
        </div>
      )}
    </li>
  );
}

interface Props {
  readonly period: Period;
  readonly room: Equipment;
  /** It is alone on its page, so its headings carry the permanent anchors. */
  readonly isPage?: boolean;
}

/** A plan as the teacher reads it. */
export function PlanText({ period, room, isPage }: Props): JSX.Element {
  const t = useWords();
  const { objective, materials, misconceptions, easier, harder, standards } = period;
  const Heading = isPage ? 'h2' : 'h3';
  const part = (
    id: 'objective' | 'materials' | 'steps' | 'misconceptions' | 'paths' | 'math',
    content: JSX.Element,
  ): JSX.Element => (
    <>
      <div class="heading">
        <Heading id={isPage ? id : undefined}>{t.plan[id]()}</Heading>
      </div>
      {content}
    </>
  );
  const list = (items: readonly ComponentChildren[]): JSX.Element => (
    <ul>
      {items.map((item) => (
        <li>{item}</li>
      ))}
    </ul>
  );
  const [before, link, after] = splitAtBrackets(harder.text);
  return (
    <>
      {part('objective', <p>{objective}</p>)}
      {part('materials', list(materials[room]))}
      {part(
        'steps',
        <ol class={misconceptions.length > 0 ? 'crowded' : undefined}>
          {slidesIn(period, room).map((slide) => (
            <Step {...{ slide, room }} />
          ))}
        </ol>,
      )}
      {misconceptions.length > 0 && part('misconceptions', list(misconceptions))}
      {part(
        'paths',
        list([
          <>
            <strong>{t.plan.easier()}</strong> {easier}
          </>,
          <>
            <strong>{t.plan.harder()}</strong> {before}
            <a href={pathTo(t.locale, harder.route)}>{link}</a>
            {after}
          </>,
        ]),
      )}
      {part(
        'math',
        list(
          standards.map(({ code, text }) => (
            <>
              <strong>{code}.</strong> {text}
            </>
          )),
        ),
      )}
    </>
  );
}
