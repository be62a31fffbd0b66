import { legalMoves, presets, startingPosition } from '../../engine';
import type { Words } from '../../i18n';
import { narrate } from '../telling/narrate';
import { readerAgainst } from '../telling/players';
import { framesOf } from './frames';

let isRehearsed = false;

/** Plays and tells some moves unseen, once a page. Code runs slowly the first time, which a first tap would feel. */
export function rehearse(t: Words): void {
  if (isRehearsed) return;
  isRehearsed = true;
  const moves = legalMoves(startingPosition(presets.standard.stones), presets.standard);
  framesOf(moves);
  narrate(t, moves, readerAgainst(t, 'a'));
}
