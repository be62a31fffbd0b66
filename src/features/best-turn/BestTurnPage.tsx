import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useMirror } from '../../browser/address/useMirror';
import { useUpright } from '../../browser/address/useUpright';
import { SetUp } from '../../components/board-entry/SetUp';
import { Upright } from '../../components/board/upright';
import { classes } from '../../components/ui/classes';
import { goTo } from '../../components/ui/focus';
import { useWords, withLocale } from '../../components/ui/useWords';
import { limits } from '../../engine/core';
import { tellNotationError } from '../../narration/notation';
import { readerAgainst } from '../../narration/players';
import { TurnStage } from './TurnStage';
import { useStudy } from './useStudy';
import './best-turn.css';

export const BestTurnPage = withLocale(function BestTurnPage(): JSX.Element {
  const t = useWords();
  const isMirrored = useMirror();
  const isUpright = useUpright();
  const studying = useStudy();
  const { study, isReady, ask } = studying;
  const isCopying = study.entered !== undefined;

  const wasCopying = useRef(false);
  useLayoutEffect(() => {
    if (isCopying !== wasCopying.current) goTo(isCopying ? '.set-up [data-cell="0"]' : '.stage-task', false);
    if (isCopying !== wasCopying.current) scrollTo(0, 0);
    wasCopying.current = isCopying;
  }, [isCopying]);

  return (
    <div class={classes({ 'best-turn': true, 'with-script': true, unready: !isReady, mirrored: isMirrored })}>
      <Upright.Provider value={isUpright}>
        {isCopying ? (
          <div class="under-stage">
            <h2>{t.bestTurn.copy()}</h2>
            <div class="board-entry">
              <SetUp
                position={study.game.start}
                rules={study.game.rules}
                players={readerAgainst(t, 'a')}
                problem={
                  study.isTooFull ? tellNotationError(t, { code: 'too-many-stones', limit: limits.stones }) : undefined
                }
                dispatch={ask}
                onDone={() => ask({ kind: 'copied' })}
              />
            </div>
          </div>
        ) : (
          <TurnStage studying={studying} />
        )}
      </Upright.Provider>
    </div>
  );
});
