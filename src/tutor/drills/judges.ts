import {
  facing,
  formatPosition,
  labelOf,
  legalMoves,
  otherSide,
  pitOf,
  settledFor,
  storeOf,
  totalStones,
} from '../../engine/core';
import type { Move, Rules, Side } from '../../engine/core';
import { marginWith, replyTo } from '../book';
import type { Book } from '../book';
import type { AttemptResult, Hint } from '../drill';
import type { Exercise, MoveGoal, Plan } from '../exercise';
import { captureHint } from '../hints';
import { dropsOf, marksOfThreat } from '../marks';
import type { Note } from '../notes';
import { biggestCapture, capturedBy, longestChain, mostCapturedAtOnce } from '../turns';

export interface Judgment {
  readonly result: AttemptResult;
  readonly verdict?: Note;
  readonly notes: readonly Note[];
  /** The opponent's moves that follow. */
  readonly reply?: readonly Move[];
}

/** What sets one move goal apart from the others. */
export interface Judge {
  /** The first hint. */
  readonly idea: Hint;
  /** `count` is how many moves the attempt holds, this one included. */
  rule(move: Move, count: number): Judgment;
}

const solved = (verdict: Note, ...notes: Note[]): Judgment => ({ result: 'solved', verdict, notes });
const missed = (verdict: Note, ...notes: Note[]): Judgment => ({ result: 'missed', verdict, notes });
const goOn = (note: Note = { code: 'goOn' }): Judgment => ({ result: 'open', notes: [note] });

const RIGHT: Note = { code: 'right' };
const NOT_QUITE: Note = { code: 'notQuite' };

function noExtraTurn(move: Move): Judgment {
  const { mover, last, landing } = move.summary;
  const verdict: Note = { code: 'noExtraTurn' };
  if (landing === 'store') return missed(verdict);
  if (dropsOf(move).includes(storeOf(mover))) return missed(verdict, { code: 'passedStore' });
  return missed(verdict, { code: 'fellShort', count: storeOf(mover) - last });
}

function captureOf({ summary }: Move, { capture }: Rules, wanted: number, short: Note): Judgment {
  if (summary.captured >= wanted) return solved({ code: 'gotCapture' });
  if (summary.captured > 0) return missed(NOT_QUITE, short);
  const ownRow = capture === 'empty' ? 'lookForAnyEmptyPit' : 'lookForEmptyPit';
  const aim = capture === 'either-side' ? 'lookInBothRows' : ownRow;
  return missed({ code: 'noCapture' }, { code: summary.extraTurn ? 'captureInOneMove' : aim });
}

const outlookOf = (margin: number): Note =>
  margin === 0 ? { code: 'tieAtBest' } : { code: margin > 0 ? 'winAtBest' : 'loseAtBest', count: Math.abs(margin) };

/** Names the piles that a quiet move aims at, if there are two. */
function twoThreats({ position, summary }: Move, rules: Rules): Note[] {
  const captures = legalMoves({ ...position, turn: summary.mover }, rules).filter((move) => move.summary.captured > 1);
  const [pit, other] = new Set(captures.map((move) => labelOf(facing(move.summary.last))));
  return other && summary.captured === 0 ? [{ code: 'twoThreats', pit, other }] : [];
}

/** What a capture that was bait gives away. */
function priceOf({ position, summary }: Move, rules: Rules): Note[] {
  const count = summary.captured > 0 && position.turn !== 'end' ? capturedBy(biggestCapture(position, rules) ?? []) : 0;
  return count > 0 ? [{ code: 'theyCapture', count }] : [];
}

function winJudge(book: Book, reader: Side, { rules }: Exercise, plan?: Plan): Judge {
  return {
    idea: { note: { code: plan ? ({ hoard: 'hintHoard', starve: 'hintStarve' } as const)[plan] : 'hintLookAhead' } },
    rule({ position }) {
      const { board } = position;
      if (position.turn !== 'end' && settledFor(board) === reader) {
        return solved(
          { code: 'youWin' },
          { code: 'settled', count: board[storeOf(reader)], total: totalStones(board) },
        );
      }
      const margin = marginWith(book, position, reader);
      const reply = replyTo((next) => book[formatPosition(next)], position, reader, rules);
      const isOver = (reply.at(-1)?.position ?? position).turn === 'end';
      if (margin > 0) return { ...(isOver ? solved(RIGHT) : goOn()), reply };
      return { ...missed({ code: 'winLost' }, ...(isOver ? [] : [outlookOf(margin)])), reply };
    },
  };
}

const extraTurnIdea = ({ sowing }: Rules): Note => ({ code: sowing === 'relay' ? 'relayGoesOn' : 'hintExtraTurn' });

export function judgeFor(exercise: Exercise, goal: MoveGoal, reader: Side): Judge {
  const { position, rules } = exercise;
  const most = mostCapturedAtOnce(position, rules);
  const judge = (idea: Note, rule: Judge['rule']): Judge => ({ idea: { note: idea }, rule });

  switch (goal.kind) {
    case 'extraTurn':
      return judge(extraTurnIdea(rules), (move) =>
        move.summary.extraTurn ? solved({ code: 'gotExtraTurn' }) : noExtraTurn(move),
      );
    case 'capture':
    case 'captureOrNone':
      return judge({ code: 'hintCapture' }, (move) =>
        most === 0 ? missed({ code: 'noCapture' }) : captureOf(move, rules, 1, NOT_QUITE),
      );
    case 'biggest':
      return judge({ code: 'hintBiggest' }, (move) =>
        captureOf(move, rules, Math.max(most, 1), { code: 'biggerCapture', count: most }),
      );
    case 'combination':
      return judge({ code: 'hintCombination' }, (move) =>
        move.summary.extraTurn ? goOn() : captureOf(move, rules, most + 1, { code: 'captureToBeat', count: most }),
      );
    case 'chain': {
      const longest = longestChain(position, rules);
      return judge({ code: 'hintChain' }, (move, count) => {
        if (!move.summary.extraTurn) return noExtraTurn(move);
        const soFar: Note = { code: 'chainSoFar', count };
        if (count === longest) return solved(RIGHT, soFar);
        return longestChain(move.position, rules) > 0
          ? goOn(soFar)
          : missed(NOT_QUITE, { code: 'longerChain', count: longest });
      });
    }
    case 'defend': {
      const threat = biggestCapture({ ...position, turn: otherSide(reader) }, rules)?.at(-1);
      return {
        idea: threat
          ? { ...captureHint(threat, 'hintThreat'), marks: marksOfThreat(threat) }
          : { note: { code: 'hintLookAhead' } },
        rule(move) {
          if (move.summary.extraTurn) return goOn();
          const reply = biggestCapture(move.position, rules);
          return reply ? { ...missed({ code: 'notSafe' }), reply } : solved(RIGHT, { code: 'safe' });
        },
      };
    }
    case 'settle': {
      const total = totalStones(position.board);
      const needed = Math.floor(total / 2) + 1;
      return judge({ code: 'hintSettle', count: needed - position.board[storeOf(reader)] }, (move) => {
        const count = move.position.board[storeOf(reader)];
        if (count >= needed) return solved(RIGHT, { code: 'settled', count, total });
        return move.summary.extraTurn ? goOn() : missed(NOT_QUITE, { code: 'notSettled', count, needed });
      });
    }
    case 'twoThreats':
      return judge({ code: 'hintTwoThreats' }, (move) => {
        const threats = twoThreats(move, rules);
        return threats.length > 0 ? solved(RIGHT, ...threats) : missed(NOT_QUITE, { code: 'notTwoThreats' });
      });
    case 'best':
      return judge({ code: 'hintLookAhead' }, ({ before, position, summary }) => {
        const { onward = {} } = goal;
        const pits = onward[formatPosition(before)] ?? goal.pits;
        if (!pits.includes(pitOf(summary.from))) return missed(NOT_QUITE, { code: 'betterMove' });
        return formatPosition(position) in onward ? goOn() : solved(RIGHT);
      });
    case 'perfect':
      return judge({ code: 'hintLookAhead' }, (move) => {
        const { before, summary } = move;
        const values = goal.margins[formatPosition(before)];
        const [{ margin }] = values.filter(({ pit }) => pit === pitOf(summary.from));
        const count = Math.max(...values.map((value) => value.margin)) - margin;
        if (count > 0)
          return missed(NOT_QUITE, ...priceOf(move, rules), outlookOf(margin), { code: 'betterBy', count });
        return summary.extraTurn ? goOn() : solved(RIGHT, outlookOf(margin));
      });
    case 'win':
      return winJudge(goal.book, reader, exercise, goal.plan);
  }
}
