import type { JSX } from 'preact';
import { Icon } from '../ui/Icon';
import { useWords } from '../ui/useWords';
import type { Shareable } from './shareable';

interface Props {
  /** Where there are several, the reader chooses, and the first is offered first. */
  readonly options: readonly Shareable[];
  /** Otherwise it is only an icon. */
  readonly hasWords?: boolean;
  /** The id of the heading that it stands by. */
  readonly describedBy?: string;
}

/** The page's own script opens the dialog, so this works outside an island too. */
export function ShareButton({ options, hasWords, describedBy }: Props): JSX.Element {
  const name = useWords().page.share();
  const label = hasWords ? undefined : name;
  return (
    <button
      type="button"
      class={`button ${hasWords ? 'plain' : 'quiet'} share with-script screen-only`}
      data-share={JSON.stringify(options)}
      aria-haspopup="dialog"
      aria-label={label}
      aria-describedby={describedBy}
      title={label}
    >
      <Icon name="share" />
      {hasWords && name}
    </button>
  );
}
