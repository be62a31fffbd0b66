import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { goToPage, urlOf } from '../../browser/address/navigation';
import { Scanner } from '../../components/share/Scanner';
import { Button } from '../../components/ui/Button';
import { Form } from '../../components/ui/Form';
import { Alert } from '../../components/ui/Notice';
import { TextField } from '../../components/ui/TextField';
import { useWords, withLocale } from '../../components/ui/useWords';
import { ownLinkIn } from './ownLink';

const LONGEST_TEXT = 10_000;

/** An iPad opens every link in Safari, whose storage is not the home-screen app's, so the app must open its own. */
export const OpenLink = withLocale(function OpenLink(): JSX.Element {
  const t = useWords();
  const [typed, setTyped] = useState('');
  const [isScanning, setScanning] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  function open(text: string): void {
    const home = new URL(urlOf('en', '/'));
    const link = ownLinkIn(text, home);
    setRefusal(link ? undefined : t.openLink.notOurs({ host: home.host }));
    if (link) goToPage(link);
  }

  return (
    <Form onSubmit={() => open(typed)}>
      <TextField label={t.openLink.field()} value={typed} maxLength={LONGEST_TEXT} onChange={setTyped} />
      <div class="actions">
        <Button look="main">{t.openLink.open()}</Button>
        <Button isPressed={isScanning} onClick={() => setScanning(!isScanning)}>
          {t.openLink.scan()}
        </Button>
      </div>
      <Alert>{refusal}</Alert>
      {isScanning && <Scanner help={t.openLink.hold()} onText={open} />}
    </Form>
  );
});
