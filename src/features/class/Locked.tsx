import type { JSX } from 'preact';
import { PinEntry, usePinEntry } from '../../components/classroom/Pin';
import { Button } from '../../components/ui/Button';
import { Form } from '../../components/ui/Form';
import { goTo } from '../../components/ui/focus';
import { useWords } from '../../components/ui/useWords';
import { nameInSentence } from '../../narration/names';
import { useClassPage } from './context';
import type { Read } from './reading/codes';
import { tellScore } from './report';

/** The page before the PIN is given. It shows a result that a link has brought, and nothing that the link did not hold. */
export function Locked({ delivered }: { delivered?: Read }): JSX.Element {
  const t = useWords();
  const page = useClassPage();
  const entry = usePinEntry(page);
  return (
    <section class="locked">
      {delivered && (
        <>
          <p role="status" class={page.trouble ? undefined : 'news'}>
            {!page.trouble && t.pin.delivered()}
          </p>
          <table>
            <tbody>
              <tr>
                <th scope="row">{nameInSentence(delivered.name) || t.grid.unnamed({ id: delivered.run })}</th>
                <td>{page.titleOf(delivered.sets[0])}</td>
                <td>{tellScore(delivered)}</td>
              </tr>
            </tbody>
          </table>
        </>
      )}
      <h2>{t.pin.title()}</h2>
      <Form onSubmit={() => entry.unlock() && goTo('h1', false)}>
        <PinEntry entry={entry} classroom={page}>
          <Button look="main">{t.pin.unlock()}</Button>
        </PinEntry>
      </Form>
    </section>
  );
}
