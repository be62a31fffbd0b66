import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/ui/Button';
import { Dialog } from '../../components/ui/Dialog';
import { toast } from '../../components/ui/toast';
import { useWords } from '../../components/ui/useWords';
import { eraseProgress } from '../../storage/learners';

/** Only for someone alone, so that nobody can clear everyone's progress with one button. */
export function EraseProgress(): JSX.Element {
  const t = useWords();
  const [isAsking, setAsking] = useState(false);
  function erase(): void {
    eraseProgress();
    toast(t.erase.done());
  }
  return (
    <div class="actions">
      <Button look="quiet" onClick={() => setAsking(true)}>
        {t.erase.button()}
      </Button>
      {isAsking && (
        <Dialog
          id="erase"
          title={t.erase.title()}
          confirm={t.erase.confirm()}
          onConfirm={erase}
          onClose={() => setAsking(false)}
        >
          <p>{t.erase.text()}</p>
          <p>{t.learners.instead()}</p>
        </Dialog>
      )}
    </div>
  );
}
