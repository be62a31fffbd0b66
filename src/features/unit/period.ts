// A period as the build hands it to the plan's page, its slides and its sheets. It is plain data, in one language.
import type { Pit, Position, Rules } from '../../engine/core';
import type { Band, Equipment, Tally } from '../../storage/records/unit';
import type { Marks } from '../../tutor';

export interface Question {
  readonly text: string;
  /** A board, or else a bar graph. One with no `games` is for the student to draw. */
  readonly position?: Position;
  readonly graph?: { readonly games?: Tally; readonly scale: number };
  readonly marks?: Marks;
  /** What its board is called, where that is not Kalah's. */
  readonly boardName?: string;
  /** What the board does when the answer is shown. */
  readonly shows?: { readonly position: Position; readonly pit?: Pit };
  /** A fact to work from. */
  readonly given?: string;
  /** A number in brackets is a blank. */
  readonly equation?: string;
  /** Students find their own way, so the given and the equation come only with the answer. */
  readonly isOpen?: boolean;
  /** Empty where the board only shows a rule. */
  readonly answer: string;
  /** What students are likely to say, and what to ask next. */
  readonly replies: readonly { readonly says: string; readonly ask: string }[];
}

export interface Slide {
  /** Its permanent anchor. */
  readonly id: string;
  readonly kind: 'question' | 'assignment' | 'game' | 'stations' | 'paper' | 'tally' | 'map';
  readonly name: string;
  /** It is left out of a room where it has none. */
  readonly minutes: Readonly<Record<Equipment, number>>;
  /** What the teacher does. */
  readonly note: string;
  readonly question?: Question;
  /** What the class reads, where there is no question. */
  readonly lines?: readonly string[];
}

export interface Period {
  readonly plan: string;
  readonly title: string;
  readonly objective: string;
  readonly materials: Readonly<Record<Equipment, readonly string[]>>;
  /** The rules that have been taught so far. */
  readonly rules: Rules;
  readonly slides: readonly Slide[];
  /** What follows the problem on the sheet. */
  readonly sheet: readonly Question[];
  /** What the tablets open. */
  readonly route: string;
  /** Its query, where that is an assignment with a result card. */
  readonly assignment?: string;
  readonly stations: readonly { readonly name: string; readonly lines: readonly string[] }[];
  /** Many games between two beginners, to set beside the class's. */
  readonly experiment?: Tally;
  readonly misconceptions: readonly string[];
  readonly easier: string;
  /** Its words in brackets are a link to `route`. */
  readonly harder: { readonly text: string; readonly route: string };
  readonly standards: readonly { readonly code: string; readonly text: string }[];
}

export type Periods = Readonly<Record<Band, Period>>;

export const slidesIn = ({ slides }: Period, room: Equipment): Slide[] =>
  slides.filter(({ minutes }) => minutes[room] > 0);

export const questionOf = ({ slides }: Period, id: 'problem' | 'exit'): Question | undefined =>
  slides.find((slide) => slide.id === id)?.question;

/** Every second part was in brackets. */
export const splitAtBrackets = (text: string): string[] => text.split(/[[\]]/);

/** The answer, with its equation filled in. */
export const keyTo = ({ answer, equation }: Question): string =>
  equation ? `${answer} (${splitAtBrackets(equation).join('')})` : answer;
