import type { Scene } from '../../../components/board/BoardView';
import { goingOut } from '../../../content/examples';
import type { HouseRules, Setting } from '../../../content/guide';
import {
  SWITCHES,
  USUAL_STONES,
  play,
  presets,
  rowOf,
  settingOf,
  startingPosition,
  switches,
} from '../../../engine/core';
import type { Rules, Switch } from '../../../engine/core';
import type { Words } from '../../../i18n';
import { settingKey, tellSetting } from '../../../narration/rules';
import { marksOf } from '../../../tutor/marks';
import { pictureOf } from '../../../components/lessons/pictures';

/** The order in which they come up at a house. A switch with no place of its own comes last. */
export const ASKED: readonly Setting[] = [
  ...new Set<Setting>(['stones', 'mirror', 'sowing', 'extra', 'capture', 'end', 'leftovers', 'pie', ...SWITCHES]),
];

export interface Answer extends HouseRules {
  readonly text: string;
  readonly scene: Scene;
  readonly isUsual: boolean;
  /** The house plays this way already. */
  readonly isCurrent: boolean;
}

/** The pictures of a question differ only in what it asks, so the other switches are standard. */
function sceneFor(t: Words, name: Switch, answered: Rules): Scene {
  const rules = { ...presets.standard, stones: answered.stones, [name]: answered[name] };
  switch (name) {
    case 'stones':
      return { position: startingPosition(rules.stones) };
    case 'end': {
      const { position } = goingOut({ ...rules, leftovers: 'uncounted' }, 2);
      const tag = position.turn === 'end' ? t.board.gameOver() : t.pictureTags.playOn();
      return { position, marks: { watch: rowOf(position.turn === 'end' ? 'a' : 'b') }, tag };
    }
    case 'pie': {
      const move = play(startingPosition(rules.stones), 6, { ...rules, extra: 'none' });
      const marks = { route: marksOf(move).route, watch: rowOf(rules.pie ? 'a' : 'b') };
      return { position: move.position, marks, tag: t.pictureTags[settingKey(rules, name)]() };
    }
    default:
      return pictureOf(
        t,
        ({ sowing: 'sow', extra: 'extra-turn', capture: 'capture', leftovers: 'end' } as const)[name],
        rules,
      );
  }
}

export function answersTo(t: Words, name: Setting, house: HouseRules): Answer[] {
  if (name === 'mirror') {
    return [false, true].map((isMirrored) => ({
      ...house,
      isMirrored,
      text: t.finder[`mirror=${isMirrored}`](),
      scene: pictureOf(t, 'setup', house.rules),
      isUsual: !isMirrored,
      isCurrent: isMirrored === house.isMirrored,
    }));
  }
  return [...(name === 'stones' ? USUAL_STONES : switches[name])].map((value) => {
    const rules = { ...house.rules, [name]: value };
    return {
      ...house,
      rules,
      text: name === 'stones' ? tellSetting(t, rules, name) : t.finder[settingKey(rules, name)](),
      scene: sceneFor(t, name, rules),
      isUsual: value === presets.standard[name],
      isCurrent: value === settingOf(house.rules, name),
    };
  });
}
