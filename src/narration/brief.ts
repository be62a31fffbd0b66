// The few words that are shown of a move that the reader has just watched.
import { labelOf } from '../engine/core';
import type { Move } from '../engine/core';
import type { Words } from '../i18n';
import { leavesOwnStone } from '../tutor/turns';
import { narrate, tellLanding, tellLeftovers, tellRefused, tellResult, voiceOf } from './moves';
import type { Tapped } from './moves';
import type { Players } from './players';
import { pointing } from './pointing';
import type { Reply } from './reply';

/** In a lesson or a puzzle, with the lead. The characters are three lines of a small phone. */
export const LONGEST_REPLY = { words: 20, characters: 120 };

export const wordsIn = (text: string): number => text.split(/\s+/).filter(Boolean).length;

/** The first of these ways to say it that is short enough, or else the last. */
export function firstThatFits(lead: string | undefined, ways: readonly (readonly string[])[]): string {
  const texts = ways.map((sentences) => sentences.filter(Boolean).join(' '));
  const fits = (text: string): boolean =>
    wordsIn(text) <= LONGEST_REPLY.words && text.length <= LONGEST_REPLY.characters;
  return texts.find((text) => text && fits(`${lead ?? ''} ${text}`.trim())) ?? texts.at(-1) ?? '';
}

/** Ways to say what came of a move, the fullest first. */
export function outcomesOf(t: Words, move: Move, players: Players): string[][] {
  const { mover, ending, extraTurn, taken, from, sown } = move.summary;
  const [player, voice] = [players[mover], voiceOf(t, players[mover])];
  if (ending) {
    const [leftovers, result] = [tellLeftovers(t, ending, players), tellResult(t, move.position.board, players)];
    return [[t.ending.rowEmpty(), leftovers, result], [leftovers, result], [leftovers], [result]];
  }
  if (!player.isReader && taken === 0) return [[voice.sowed({ name: player.name, count: sown, pit: labelOf(from) })]];
  const took = player.isReader && leavesOwnStone(move.summary) ? t.pointedLandings.tookTheirs : voice.took;
  const landing = taken > 0 ? took({ count: taken }) : tellLanding(t, move, players);
  return extraTurn || !player.isReader ? [[landing]] : [[landing, voice.turnOver()], [landing]];
}

export function tellMoveShown(t: Words, move: Move | undefined, players: Players): Reply {
  if (!move) return { text: '' };
  const brief = firstThatFits('', outcomesOf(pointing(t), move, players));
  return { text: narrate(t, [move], players), brief, spoken: brief };
}

/** Why a tap did nothing, in a game, whose board names no pits. */
export function tellGameRefusal(t: Words, { refused }: Tapped): Reply | undefined {
  const text = tellRefused(t, { refused });
  if (!refused || !text) return undefined;
  return { text, brief: refused.reason === 'mustFeed' ? text : t.brief[refused.reason]() };
}
