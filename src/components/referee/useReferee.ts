import { useLayoutEffect } from 'preact/hooks';
import { array, number, object, string } from '../../browser/shapes';
import { keep, readAddress, setAddress } from '../../browser/address';
import { watchSaved } from '../../browser/records';
import { useArrival } from '../../browser/useAddress';
import { formatLink, limits, namesGame, presets } from '../../engine';
import { readMyRules } from '../rules-picker/myRules';
import { useActivity } from '../ui/useActivity';
import type { Activity } from '../ui/useActivity';
import { reduceReferee, unopened } from './state';
import type { RefereeRequest, RefereeState } from './state';

const isReplaced = array(object({ link: string, at: number }));

/** A refused link is left as it is, so that it can be corrected. */
function writeAddress({ game, hasBoard, problem, replaced, followsMyRules }: RefereeState): void {
  if (hasBoard && problem?.source !== 'link')
    setAddress({ search: formatLink(game), kept: { ...readAddress().kept, replaced, followsMyRules } });
}

/** The referee's state, kept in step with the address and with the reader's own rules. */
export function useReferee(): Activity<RefereeState, RefereeRequest> {
  const activity = useActivity(
    reduceReferee,
    () => unopened,
    (state, before) => {
      if (state.game !== before.game) writeAddress(state);
      if (state.text !== before.text) keep({ text: state.text.slice(0, limits.characters) });
    },
  );
  const followMyRules = (): void => activity.ask({ kind: 'my-rules', rules: readMyRules() ?? presets.standard });

  useArrival(({ search, kept }) => {
    const opened = {
      ...reduceReferee(unopened, { kind: 'link', search }),
      ...(typeof kept.text === 'string' && { text: kept.text }),
      replaced: isReplaced(kept.replaced) ? kept.replaced : [],
      followsMyRules: !namesGame(search) || kept.followsMyRules === true,
    };
    activity.open(opened);
    writeAddress(opened);
    followMyRules();
  });
  useLayoutEffect(() => watchSaved(followMyRules), []);
  return activity;
}
