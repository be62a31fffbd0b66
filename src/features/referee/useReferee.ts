import * as v from 'valibot';
import { withSeating } from '../../browser/address/seating';
import { useController } from '../../browser/useController';
import type { Controlled } from '../../browser/useController';
import { formatLink, formatRules, limits, namesGame } from '../../engine/core';
import type { Activity } from '../../state/controller';
import { withStop } from '../../state/game/stopping';
import { usualRules } from '../../state/myRules';
import { reduceReferee } from './reduce';
import { unopened } from './state';
import type { RefereeRequest, RefereeState } from './state';

const memory = v.object({
  text: v.string(),
  replaced: v.array(v.object({ link: v.string(), at: v.number() })),
  followsMyRules: v.optional(v.boolean()),
  isSettingUp: v.optional(v.boolean()),
});

const followMyRules = (state: RefereeState): RefereeState =>
  state.followsMyRules && formatRules(usualRules()) !== formatRules(state.game.rules)
    ? reduceReferee(state, { kind: 'my-rules', rules: usualRules() })
    : state;

/** The referee's state, kept in step with the address and with the reader's own rules. */
const refereeing: Activity<RefereeState, RefereeRequest, v.InferOutput<typeof memory>> = {
  initial: unopened,
  slot: { name: 'referee', schema: memory },
  open: ({ search, memory: left }) =>
    followMyRules({
      ...reduceReferee(unopened, { kind: 'link', search }),
      ...left,
      // Someone who follows a link has come for its board, not to copy one.
      isSettingUp: left ? left.isSettingUp === true : !namesGame(search),
      followsMyRules: !namesGame(search) || left?.followsMyRules === true,
    }),
  reduce: reduceReferee,
  refresh: followMyRules,
  link(state) {
    const { game, hasBoard, problem, text, replaced, followsMyRules, isSettingUp } = state;
    // A refused link is left as it is, so that it can be corrected.
    const isRefused = !hasBoard || problem?.source === 'link';
    return {
      search: isRefused ? undefined : withSeating(withStop(formatLink(game), state)),
      memory: { text: text.slice(0, limits.characters), replaced, followsMyRules, isSettingUp },
    };
  },
};

export const useReferee = (): Controlled<RefereeState, RefereeRequest> => useController(() => refereeing);
