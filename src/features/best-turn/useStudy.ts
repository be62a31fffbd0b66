import * as v from 'valibot';
import { withSeating } from '../../browser/address/seating';
import { useController } from '../../browser/useController';
import { linkedGame } from '../../components/game/linkedGame';
import { useWords } from '../../components/ui/useWords';
import {
  SIDES,
  formatLink,
  legalPart,
  namesGame,
  newGame,
  parseLink,
  presets,
  readChoice,
  readQuery,
  replay,
} from '../../engine/core';
import type { Game, Parsed } from '../../engine/core';
import type { Activity } from '../../state/controller';
import { records } from '../../storage/registry';
import { reduceStudy, studyOf } from './study';
import type { Study, StudyRequest } from './study';

interface Followed {
  readonly study: Study;
  /** The address has been read. */
  readonly isReady: boolean;
  /** The link that was opened, until something is done. */
  readonly link?: Parsed<Game>;
}

export interface Studying extends Omit<Followed, 'link'> {
  /** What was wrong with the link. */
  readonly problem?: string;
  readonly ask: (request: StudyRequest) => void;
  /** Back returns to the board that this replaces. */
  readonly switchTo: (study: Study) => void;
}

const queryOf = ({ game, reader }: Study): string => `${formatLink(game)}&side=${reader}`;

/** The game lives in the address. A bare one opens the last game, and one with no side is for whoever is to move. */
const studying: Activity<Followed, StudyRequest | { kind: 'switch'; study: Study }, boolean> = {
  initial: { study: studyOf(newGame(presets.standard), 'a'), isReady: false },
  slot: { name: 'is-copying', schema: v.boolean() },
  isPersonal: true,
  open({ search, memory: isCopying }) {
    const query = namesGame(search) ? search : records.study.read().query;
    const link = parseLink(query);
    const game = link.ok ? legalPart(link.value) : newGame(presets.standard);
    const side = readChoice(readQuery(query), 'side', SIDES);
    const reader = ((side.ok && side.value) || replay(game).position.turn) === 'b' ? 'b' : 'a';
    return { study: { ...studyOf(game, reader), entered: isCopying ? [] : undefined }, isReady: true, link };
  },
  reduce: ({ study }, request) => ({
    study: request.kind === 'switch' ? request.study : reduceStudy(study, request),
    isReady: true,
  }),
  // A phone game can last for days.
  save(after) {
    const query = replay(after.study.game).position.turn === 'end' ? '' : queryOf(after.study);
    records.study.update(() => ({ query, time: Date.now() }));
    return after;
  },
  link: ({ study }, request) =>
    request
      ? {
          search: withSeating(queryOf(study)),
          memory: study.entered !== undefined,
          isNewEntry: request.kind === 'switch',
        }
      : {},
};

export function useStudy(): Studying {
  const t = useWords();
  const { state, ask } = useController(() => studying);
  const { study, isReady, link } = state;
  const problem = link && linkedGame(t, link).problem;
  return { study, isReady, problem, ask, switchTo: (next) => ask({ kind: 'switch', study: next }) };
}
