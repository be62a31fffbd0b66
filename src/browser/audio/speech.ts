import { localVoice } from './voices';

export interface Line {
  readonly text: string;
  /** Has `data-spoken` while the line is being said. */
  readonly element?: Element;
}

/** Held here, because some browsers drop the events of an utterance that nothing refers to. */
let queue: SpeechSynthesisUtterance[] = [];

const unmark = (): void =>
  document.querySelectorAll('[data-spoken]').forEach((element) => element.removeAttribute('data-spoken'));

/** Stops whatever is being said, and says these. With no lines it only stops. */
export function speak(lines: readonly Line[], rate = 1): void {
  const voice = localVoice(document.documentElement.lang);
  if (!voice) return;
  // A line that is cut off can still report, late.
  for (const utterance of queue) utterance.onstart = utterance.onend = null;
  speechSynthesis.cancel();
  unmark();
  queue = lines.map(({ text, element }) => {
    const onstart = (): void => element?.setAttribute('data-spoken', '');
    return Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate, onstart, onend: unmark });
  });
  for (const utterance of queue) speechSynthesis.speak(utterance);
}

addEventListener('pagehide', () => speak([]));
