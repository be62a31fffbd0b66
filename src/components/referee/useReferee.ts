import { useLayoutEffect } from 'preact/hooks';
import { array, number, object, string } from '../../browser/shapes';
import { keep, readAddress, setAddress } from '../../browser/address';
import { withMirror } from '../../browser/mirror';
import { watchSaved } from '../../browser/records';
import { useArrival } from '../../browser/useAddress';
import { formatLink, limits, namesGame, presets } from '../../engine/core';
import { readMyRules } from '../rules-picker/myRules';
import { useActivity } from '../ui/useActivity';
import type { Activity } from '../ui/useActivity';
import { reduceReferee, unopened } from './state';
import type { RefereeRequest, RefereeState } from './state';

const isReplaced = array(object({ link: string, at: number }));

/** A refused link is left as it is, so that it can be corrected. */
function writeAddress({ game, hasBoard, problem, replaced, followsMyRules, ...state }: RefereeState): void {
  const { hasStopped, isSettingUp } = state;
  if (hasBoard && problem?.source !== 'link')
    setAddress({
      search: withMirror(formatLink(game)),
      kept: { ...readAddress().kept, replaced, followsMyRules, hasStopped, isSettingUp },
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
      if (state.text !== before.text) keep({ text: state.text.slice(0, limits.characters) });
    },
  );
  const followMyRules = (): void => activity.ask({ kind: 'my-rules', rules: readMyRules() ?? presets.standard });

  useArrival(({ search, kept }) => {
    const opened = {
      ...reduceReferee(unopened, { kind: 'link', search }),
      ...(typeof kept.text === 'string' && { text: kept.text }),
      replaced: isReplaced(kept.replaced) ? kept.replaced : [],
      // Someone who follows a link has come for its board, not to copy one.
      isSettingUp: 'replaced' in kept ? kept.isSettingUp === true : !namesGame(search),
      hasStopped: kept.hasStopped === true,
      followsMyRules: !namesGame(search) || kept.followsMyRules === true,
    };
    activity.open(opened);
    writeAddress(opened);
    followMyRules();
  });
  useLayoutEffect(() => watchSaved(followMyRules), []);
  return activity;
}
