// Seeded games against every rung: each line and expression is held to the engine's events, and the sheet to its limit.
import { describe, expect, test } from 'vitest';
import { legalPits, newGame, otherSide, presets, replay } from '../../../src/engine';
import { LADDER } from '../../../src/engine/ladder';
import { pick, seededRandom } from '../../../src/engine/random';
import { chooseAction, valueMoves } from '../../../src/engine/solver';
import { lastWordOn, reactionTo } from '../../../src/features/play/ladder/reactions';
import { peopleOf } from '../../../src/components/game/people';
import { promptFor } from '../../../src/features/play/prompt';
import { LOCALES, wordsFor } from '../../../src/i18n';
import { partOf } from '../../../src/i18n/catalogs';
import { wordsIn } from '../../../src/narration/brief';
import { tellAdvice, tellThreat } from '../../../src/narration/coach';
import { tellMoment, tellSuggestion } from '../../../src/narration/firstGame';
import { tellHighlight } from '../../../src/narration/review';
import { playersOf } from '../../../src/narration/turns';
import { movesIn } from '../../../src/state/game/hand';
import { newMatch, resultOf } from '../../../src/state/game/match';
import { advise, threatTo } from '../../../src/tutor/coach';
import { momentsIn } from '../../../src/tutor/firstGame';
import { findHighlight } from '../../../src/tutor/review/highlight';

const rules = presets.standard;
const valuesOf = (position) => valueMoves(position, rules, { nodes: 300 });

/** The reader plays well or at random, so that some games are won and some lost. */
function gameAgainst(rung, seed) {
  const random = seededRandom(seed);
  let game = newGame(rules);
  for (let { position } = replay(game); position.turn !== 'end'; { position } = replay(game)) {
    const own = () => ({ kind: 'sow', side: 'a', pit: pick(legalPits(position, rules), random) });
    const level = position.turn === 'b' ? rung : 'rung-6';
    const action = position.turn === 'a' && seed % 2 ? own() : chooseAction(game, level, { seed, nodes: 300 });
    game = { ...game, actions: [...game.actions, action] };
  }
  return newMatch(game, rung);
}

const MATCHES = LADDER.flatMap((rung) => [1, 2, 3, 4].map((seed) => gameAgainst(rung, seed)));

const captures = (steps, person) =>
  steps.at(-1).person === person && steps.at(-1).move.events.some(({ kind }) => kind === 'capture');
const chains = (steps, person) =>
  steps.length >= 3 && steps.slice(-3).every((step) => step.person === person && step.move.summary.extraTurn);
const TRUTHS = {
  start: ['calm', (steps) => steps.length === 0],
  ownCapture: ['glad', (steps) => captures(steps, 'second')],
  yourCapture: ['amazed', (steps) => captures(steps, 'first')],
  ownChain: ['glad', (steps) => chains(steps, 'second')],
  yourChain: ['amazed', (steps) => chains(steps, 'first')],
};

describe.each(LOCALES)('in %s', (locale) => {
  const t = wordsFor(locale);

  test('every line and expression is true of the board, and lines are few and never repeated', () => {
    const met = new Set();
    for (const [round, match] of MATCHES.entries()) {
      const lines = partOf(locale, 'lines')[match.opponent];
      const { steps } = replay(match.game);
      const said = [];
      for (let at = 0; at < steps.length; at++) {
        const { occasion, mood, line } = reactionTo(steps.slice(0, at), 'second', lines, round);
        if (line && line === said.at(-1)?.line && at === said.at(-1).at + 1) continue;
        const [face, isTrue] = TRUTHS[occasion] ?? ['calm', () => true];
        expect([mood, isTrue(steps.slice(0, at))]).toEqual([face, true]);
        if (!line) continue;
        const count = steps[at - 1]?.move.summary.captured;
        expect(lines[occasion].map((each) => each.replace('{count}', count))).toContain(line);
        expect(at - (said.at(-1)?.at ?? -3)).toBeGreaterThanOrEqual(3);
        expect(said.map((each) => each.line)).not.toContain(line);
        said.push({ at, line });
        met.add(occasion);
      }
      const last = lastWordOn(resultOf(match), lines, round);
      const { board } = replay(match.game).position;
      expect(lines[['lost', 'tied', 'won'][Math.sign(board[13] - board[6]) + 1]]).toContain(last.line);
      met.add(last.occasion);
    }
    expect([...met]).toEqual(expect.arrayContaining([...Object.keys(TRUTHS), 'won', 'lost']));
  });

  test('each opponent has its own short lines, and the next game opens with another', () => {
    const all = LADDER.flatMap((rung) => Object.values(partOf(locale, 'lines')[rung]).flat());
    expect(new Set(all).size).toBe(all.length);
    expect(all.filter((line) => line.replace('{count}', '12').length > 33)).toEqual([]);
    const [first, second] = [0, 1].map(
      (round) => reactionTo([], 'second', partOf(locale, 'lines')['rung-1'], round).line,
    );
    expect(first).not.toBe(second);
  });

  /** All that the sheet can show at one of the reader's turns. */
  function repliesAt(match) {
    const now = replay({ ...match.game, actions: match.game.actions.slice(0, match.at) });
    const { position } = now;
    const people = peopleOf(t, match);
    const players = playersOf(people, false);
    const warning = tellThreat(t, threatTo(position, rules), players[otherSide(position.turn)].name);
    const table = { match, now, position, people, players, bottom: 'a', side: 'a', playback: {}, coach: { warning } };
    const advice = advise(position, rules, valuesOf(position));
    expect(tellAdvice(t, advice).marks.target).toBe(advice.move.summary.from);
    return [
      ...['watching', 'lookingBack', 'thinking', 'offer', 'moving'].map((phase) => promptFor(t, { ...table, phase })),
      ...['store', 'other-row', 'empty', 'wait'].map((reason) =>
        promptFor(t, { ...table, phase: 'moving', match: { ...match, refused: { reason, cell: 0 } } }),
      ),
      tellAdvice(t, advice),
      tellSuggestion(t, advice.move, ['extraTurn', 'capture']),
    ];
  }

  test('a game’s sheet names no pit, and in English has at most 12 words', async () => {
    const replies = [];
    for (const match of MATCHES) {
      const { steps } = replay(match.game);
      const moves = movesIn(steps);
      const valuation = moves.map(({ before }) => valuesOf(before));
      const best = await findHighlight(match.game, ['first'], async (_, index) => valuation[index]);
      replies.push(
        ...steps.flatMap(({ person }, at) => (person === 'first' ? repliesAt({ ...match, at }) : [])),
        tellHighlight(t, best),
        ...momentsIn(moves, rules).flatMap((moment, at) => (moment ? tellMoment(t, moment, moves[at], rules) : [])),
      );
    }
    const shown = new Set(replies.map(({ lead = '', text, brief = text }) => `${lead} ${brief}`));
    expect(shown.size).toBeGreaterThan(40);
    expect([...shown].filter((text) => /[AB][1-6]|[{}]/.test(text) || (locale === 'en' && wordsIn(text) > 12))).toEqual(
      [],
    );
  });
});
