import { languageOf, localVoice } from './voices';

export interface Line {
  readonly text: string;
  /** Has `data-spoken` while the line is being said. */
  readonly element?: Element;
}

/** WebKit may drop a line that follows `cancel` any sooner. */
const AFTER_CANCEL_MS = 100;

/** Held here, because some browsers drop the events of an utterance that nothing refers to. */
let queue: SpeechSynthesisUtterance[] = [];
/** Set while the queue waits for a `cancel` to settle. */
let timer: number | undefined;
let hasStarted = false;

/** Whether any line has been heard on this page. iOS drops them all until one is asked for within a tap. */
export const hasSpoken = (): boolean => hasStarted;

export const isSpeaking = (): boolean =>
  timer !== undefined || window.speechSynthesis?.speaking || window.speechSynthesis?.pending;

const unmark = (): void =>
  document.querySelectorAll('[data-spoken]').forEach((element) => element.removeAttribute('data-spoken'));

function utteranceOf({ text, element }: Line, voice: SpeechSynthesisVoice): SpeechSynthesisUtterance {
  const onstart = (): void => {
    hasStarted = true;
    element?.setAttribute('data-spoken', '');
  };
  return Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: languageOf(voice), onstart, onend: unmark });
}

function sayQueue(): void {
  timer = undefined;
  for (const utterance of queue) speechSynthesis.speak(utterance);
}

/** Stops whatever is being said, and says these. With no lines it only stops. */
export function speak(lines: readonly Line[]): void {
  const voice = localVoice(document.documentElement.lang);
  if (!voice) return;
  // A line that is cut off can still report, late.
  for (const utterance of queue) utterance.onstart = utterance.onend = null;
  unmark();
  queue = lines.map((line) => utteranceOf(line, voice));
  if (timer !== undefined) return;
  if (!isSpeaking()) return sayQueue();
  speechSynthesis.cancel();
  timer = window.setTimeout(sayQueue, AFTER_CANCEL_MS);
}
