import type { JSX } from 'preact';
import { BoardView } from '../../components/board/BoardView';
import { pictureOf } from '../../components/lessons/pictures';
import { classes } from '../../components/ui/classes';
import { useWords } from '../../components/ui/useWords';
import type { CoreRuleId, HouseRules } from '../../content/guide';
import { readerAgainst } from '../../narration/players';

/** A core rule on one board. */
export function Picture({ id, house }: { id: CoreRuleId; house: HouseRules }): JSX.Element {
  const t = useWords();
  return (
    <figure class={classes({ 'rule-picture unlabeled': true, mirrored: house.isMirrored })}>
      <BoardView scene={pictureOf(t, id, house.rules)} players={readerAgainst(t, 'a')} />
    </figure>
  );
}
