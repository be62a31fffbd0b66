import type { JSX } from 'preact';
import { useWords, withLocale } from '../../components/ui/useWords';
import { boards, stages } from './boards';
import { controls } from './controls';
import './gallery.css';

/** Every shared control, and every state of the board and the stage, in both themes. */
export const Gallery = withLocale(function Gallery(): JSX.Element {
  const t = useWords();
  return (
    <div class="gallery">
      {Object.entries({ ...controls(t), ...boards(t), ...stages() }).map(([name, Sample]) => (
        <section>
          <h2>{name}</h2>
          <div>
            {['light', 'dark'].map((theme) => (
              <div class={theme}>
                <Sample />
              </div>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
});
