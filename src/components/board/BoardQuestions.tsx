import type { JSX } from 'preact';
import type { Words } from '../../i18n';
import { Button } from '../ui/Button';
import { askBoard, onBoardKey } from './keys';

// Once for the page, however many boards it has.
if (!import.meta.env.SSR) addEventListener('keydown', onBoardKey);

/** For a screen reader, with or without a keyboard. They come into sight when the keyboard reaches them. */
export function BoardQuestions({ t }: { t: Words }): JSX.Element {
  const ask = (key: string): void =>
    askBoard(document.querySelector('.has-more:focus-within') ?? document.querySelector('.has-more'), key);
  return (
    <div class="board-questions">
      <Button look="quiet" onClick={() => ask('s')}>
        {t.playback.score()}
      </Button>
      <Button look="quiet" onClick={() => ask('b')}>
        {t.playback.wholeBoard()}
      </Button>
      <p class="help">{t.playback.keys()}</p>
    </div>
  );
}
