import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../../components/ui/Button';
import { Dialog } from '../../../components/ui/Dialog';
import { useWords } from '../../../components/ui/useWords';
import { Answer, Replies } from '../PlanText';
import type { Slide } from '../period';

interface Props {
  readonly slide: Slide;
  readonly minutes: number;
  /** The class sees the notes too, so they keep the answer back until then. */
  readonly isShown?: boolean;
}

/** The teacher's notes on a slide. N opens them, and N or a clicker closes them. */
export function Notes({ slide: { name, note, question }, minutes, isShown }: Props): JSX.Element {
  const t = useWords();
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    const onKey = ({ key, target, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): void => {
      const isInShow = target instanceof Element && target.closest('main') && !target.closest('.stage-more');
      if (key.toLowerCase() === 'n' && isInShow && !(ctrlKey || metaKey || altKey || repeat)) setOpen((was) => !was);
      // Up and Down are left for scrolling the notes.
      if (/^(Page(Up|Down)|Arrow(Left|Right))$/.test(key)) setOpen(false);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        {t.present.notes()}
      </Button>
      {isOpen && (
        <Dialog
          id="notes"
          class="slide-notes"
          title={t.plan.step({ name, count: minutes })}
          onClose={() => setOpen(false)}
        >
          <p>
            {note} {isShown && <Answer question={question} />}
          </p>
          {question &&
            question.replies.length > 0 &&
            (isShown ? (
              <Replies question={question} />
            ) : (
              <ul>
                {question.replies.map(({ ask }) => (
                  <li>{ask}</li>
                ))}
              </ul>
            ))}
          <p class="help">{t.present.keys()}</p>
        </Dialog>
      )}
    </>
  );
}
