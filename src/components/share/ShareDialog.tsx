// Fetched at the first tap on Share, since most readers never need a QR code.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Words } from '../../i18n';
import { Dialog } from '../ui/Dialog';
import { Segments } from '../ui/Segments';
import { showOverPage } from '../ui/overPage';
import { useWords } from '../ui/useWords';
import { SharePanel } from './SharePanel';
import type { Shareable } from './shareable';
import './loopback.js';

export { showBigQr } from './BigQr';

function ShareDialog({ options, onClose }: { options: readonly Shareable[]; onClose: () => void }): JSX.Element {
  const t = useWords();
  const [chosen, choose] = useState(options[0]);
  return (
    <Dialog id="share" class="share-dialog" title={t.page.share()} onClose={onClose}>
      {options.length > 1 && (
        <Segments
          label={t.share.what()}
          value={chosen}
          {...{ options }}
          nameOf={({ choice }) => choice}
          onChange={choose}
        />
      )}
      <SharePanel {...chosen} />
    </Dialog>
  );
}

export const showShare = (t: Words, options: readonly Shareable[]): void =>
  showOverPage('share', t, (onClose) => <ShareDialog {...{ options, onClose }} />);
