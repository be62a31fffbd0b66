// Whose code it is, from the text around it. No program's layout is known here: only names, and what is nearest.
import { wordsOfName } from '../../../storage/names';
import { parseName } from '../names';
import type { Directory, Seat } from '../names';

export interface Clue {
  /** As it stands in the text. */
  readonly name: string;
  /** The pupils whom it fits. */
  readonly seats: readonly Seat[];
}

const isCapitalized = (word: string): boolean => /^[\p{Lu}\p{Lo}]/u.test(word);
/** What stands beside a code or a name, and is no name itself. */
const LABEL =
  /^(name|nombre|code|codigo|link|enlace|result|resultado|subject|asunto|date|fecha|from|de|para|to|am|pm)$/;

const MONTH =
  '(?:jan|feb|mar|apr|may|june?|july?|aug|sept?|oct|nov|dec|(?:jan|febr)uary|march|april|august|(?:septem|octo|novem|decem)ber|abril|mayo|ju[nl]io)';
/** Days, dates and greetings. May and Julio are names too, but not beside the number of a day. */
const SMALL_TALK = new RegExp(
  [
    `\\b${MONTH}\\.? \\d{1,2}(?:st|nd|rd|th)?\\b`,
    `\\b\\d{1,2}(?:st|nd|rd|th)? (?:de ${MONTH}\\b|${MONTH}(?=\\.?,? \\d))`,
    '\\b(?:(?:to|yester|mon|tues|wednes|thurs|fri|satur|sun)day|hoy|ayer|lunes|martes|miércoles|jueves|viernes|sábado)\\b',
    '\\b(?:hi|hello|thanks|hola|gracias)\\b',
  ].join('|'),
  'giu',
);

/** Runs of words that are all in pupils' names, each with any capitalized word that touches it. */
function mentionsIn(text: string, directory: Directory): { bare: string; wide: string; count: number }[] {
  const words = [...text.matchAll(/[\p{L}\p{M}\p{N}'’]+|\p{Extended_Pictographic}/gu)];
  const folded = words.map(([word]) => wordsOfName(word)[0] ?? '');
  const gapBefore = (at: number): string => text.slice(words[at - 1].index + words[at - 1][0].length, words[at].index);
  const joins = (at: number): boolean => at < words.length && /^[\s,;."_-]{1,3}$/.test(gapBefore(at));
  const widens = (at: number, gap: number): boolean =>
    at in words && gapBefore(gap) === ' ' && isCapitalized(words[at][0]) && !LABEL.test(folded[at]);
  const slice = (from: number, to: number): string =>
    words
      .slice(from, to)
      .map(([word]) => word)
      .join(' ');

  const mentions = [];
  for (let from = 0; from < words.length; from++) {
    if (!directory.has(folded[from])) continue;
    let to = from + 1;
    while (joins(to) && directory.has(folded[to])) to++;
    // "Will" and "May" are names, but "will" and "may" in a sentence are not.
    const isProse = to - from === 1 && words.length > 1 && /^[\p{Ll}\p{N}]/u.test(words[from][0]);
    const wide = slice(from - Number(widens(from - 1, from)), to + Number(widens(to, to)));
    if (!isProse) mentions.push({ bare: slice(from, to), wide, count: to - from });
    from = to - 1;
  }
  return mentions;
}

/** The fullest name of a pupil in a text. "Ana Torres" is not Ana Ruiz, though it holds a word of hers. */
function pupilIn(text: string, directory: Directory): Clue | undefined {
  const clues = mentionsIn(text, directory)
    .map(({ bare, wide, count }) => {
      const name = count > 1 && directory.find(wide).length === 0 ? bare : wide;
      return { name, count, seats: directory.find(name) };
    })
    .filter(({ seats }) => seats.length > 0);
  const most = Math.max(...clues.map(({ count }) => count));
  const best = clues.filter(({ count }) => count === most);
  return best[0] && { name: best[0].name, seats: [...new Set(best.flatMap(({ seats }) => seats))] };
}

const NAME = /^\p{L}[\p{L}\p{M}'’.,-]*(?: [\p{L}\p{M}'’.,-]+){0,3}(?: \d{1,3})?$/u;

/** A name that no pupil has, if just one piece of the text could be one. */
function strangerIn(text: string, isBeside: boolean): Clue | undefined {
  const pieces = text
    .split(/[\t:;|="()[\]<>]|,(?! \p{L})|(?:^|\s)\p{Pd}/u)
    .map((piece) =>
      piece
        .replace(/^[\s,.]*(?:\d{1,3}[.)] )?/, '')
        .trim()
        .replace(/,$/, ''),
    )
    .filter((piece) => NAME.test(piece) && !wordsOfName(piece).some((word) => word !== 'de' && LABEL.test(word)));
  const sure = pieces.filter((piece) => [piece, piece.split(' ').at(-1) ?? ''].every(isCapitalized));
  const names = sure.length === 0 && isBeside ? pieces : sure;
  return names.length === 1 ? { name: parseName(names[0]).name, seats: [] } : undefined;
}

/** The text around one code. The lines above and below are nearest first, and stop at another code. */
export interface Surroundings {
  readonly beside: string;
  readonly above: readonly string[];
  readonly below: readonly string[];
}

/** A clue for each code, if it has one. */
export function cluesFor(all: readonly Surroundings[], directory: Directory): (Clue | undefined)[] {
  function clueIn(text: string, isBeside: boolean): Clue | undefined {
    const rest = text.replace(SMALL_TALK, '|');
    return pupilIn(rest, directory) ?? strangerIn(rest, isBeside);
  }
  const inLines = (lines: readonly string[]): Clue | undefined =>
    lines.reduce<Clue | undefined>((clue, line) => clue ?? clueIn(line, false), undefined);
  const beside = all.map(({ beside: text }) => clueIn(text, true));
  // Where most lines carry their own name, another line's name is someone else's.
  if (beside.filter(Boolean).length * 2 > all.length) return beside;
  const isCodeFirst = !inLines(all[0]?.above ?? []) && inLines(all.at(-1)?.below ?? []);
  return all.map(({ above, below }, place) => beside[place] ?? inLines(isCodeFirst ? below : above));
}
