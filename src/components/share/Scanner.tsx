import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { CodeNotLoaded, loadCode } from '../../browser/download';
import { useTask } from '../../browser/useTask';
import { Failure } from '../ui/Notice';
import { useWords } from '../ui/useWords';
import './scanner.css';

/** The camera is on for as long as this is drawn. A code that stays in view is reported once. */
export function Scanner({ help, onText }: { help: string; onText: (text: string) => void }): JSX.Element {
  const t = useWords();
  const video = useRef<HTMLVideoElement>(null);
  const latest = useRef(onText);
  latest.current = onText;
  const task = useTask(true, async (_, signal) => {
    const { scan } = await loadCode(import('../../browser/scanner'));
    let last = '';
    const report = (text: string): void => {
      if (text !== last) latest.current((last = text));
    };
    if (video.current) await scan(video.current, report, signal);
  });
  return (
    <div class="scanner">
      <video
        ref={video}
        hidden={task.status === 'failed'}
        autoplay
        muted
        playsInline
        aria-label={t.receiving.camera()}
      />
      {task.status === 'failed' ? (
        <Failure
          task={task}
          text={task.error instanceof CodeNotLoaded ? t.receiving.noScanner() : t.receiving.noCamera()}
        />
      ) : (
        <p class="help">{help}</p>
      )}
    </div>
  );
}
