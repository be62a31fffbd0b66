import type { JSX } from 'preact';
import { urlOf } from '../../browser/address/navigation';
import { SendResult } from '../../components/assignments/SendResult';
import { Button, LinkButton } from '../../components/ui/Button';
import { useWords } from '../../components/ui/useWords';
import { pathTo } from '../../i18n';
import { linkQuery, readAssignment } from '../../state/assignment/assignment';
import type { OwnLink } from './useResultLink';

/** What a pupil sees who opens their own result's link. */
export function OwnResult({ anchor, accept }: OwnLink): JSX.Element {
  const t = useWords();
  const reading = readAssignment(anchor.slice(1));
  return (
    <section class="own-result">
      <h2>{t.ownResult.title()}</h2>
      <p>{t.ownResult.text()}</p>
      <SendResult link={urlOf(t.locale, `/teachers/class/${anchor}`)} />
      <div class="actions">
        {reading.ok && (
          <LinkButton look="main" href={pathTo(t.locale, `/set/?${linkQuery(reading.value)}`)}>
            {t.ownResult.back()}
          </LinkButton>
        )}
        <Button look="quiet" onClick={accept}>
          {t.ownResult.add()}
        </Button>
      </div>
    </section>
  );
}
