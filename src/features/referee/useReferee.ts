import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import { readAddress, remember, setAddress } from '../../browser/address';
import { withSeating } from '../../browser/address/seating';
import { useArrival } from '../../browser/address/useAddress';
import { useEffectEvent } from '../../browser/useEffectEvent';
import { usualRules } from '../../components/rules-picker/myRules';
import { useActivity } from '../../components/ui/useActivity';
import type { Activity } from '../../components/ui/useActivity';
import { formatLink, limits, namesGame } from '../../engine/core';
import { withStop } from '../../gameplay/link';
import { watchSaved } from '../../storage/changes';
import { reduceReferee } from './reduce';
import { unopened } from './state';
import type { RefereeRequest, RefereeState } from './state';

const replacedGames = v.fallback(v.array(v.object({ link: v.string(), at: v.number() })), []);

/** A refused link is left as it is, so that it can be corrected. */
function writeAddress(state: RefereeState): void {
  const { game, hasBoard, problem, replaced, followsMyRules, isSettingUp } = state;
  if (hasBoard && problem?.source !== 'link')
    setAddress({
      search: withSeating(withStop(formatLink(game), state)),
      memory: { ...readAddress().memory, replaced, followsMyRules, isSettingUp },
    });
}

/** The referee's state, kept in step with the address and with the reader's own rules. */
export function useReferee(): Activity<RefereeState, RefereeRequest> {
  const activity = useActivity(
    reduceReferee,
    () => unopened,
    (state, before) => {
      if ((['game', 'hasStopped', 'isSettingUp'] as const).some((key) => state[key] !== before[key]))
        writeAddress(state);
      if (state.text !== before.text) remember({ text: state.text.slice(0, limits.characters) });
    },
  );
  const followMyRules = (): void => activity.ask({ kind: 'my-rules', rules: usualRules() });

  useArrival(({ search, memory }) => {
    const opened = {
      ...reduceReferee(unopened, { kind: 'link', search }),
      ...(typeof memory.text === 'string' && { text: memory.text }),
      replaced: v.parse(replacedGames, memory.replaced),
      // Someone who follows a link has come for its board, not to copy one.
      isSettingUp: 'replaced' in memory ? memory.isSettingUp === true : !namesGame(search),

      followsMyRules: !namesGame(search) || memory.followsMyRules === true,
    };
    activity.open(opened);
    writeAddress(opened);
    followMyRules();
  });
  const onSaved = useEffectEvent(followMyRules);
  useLayoutEffect(() => watchSaved(onSaved), []);
  return activity;
}
