import { cellOf, labelOf } from '../engine/core';
import type { Words } from '../i18n';
import { readerOf } from '../tutor';
import type { Exercise } from '../tutor';

export function tellTask(t: Words, { goal, position }: Exercise): string {
  const opening = 'opening' in goal ? goal.opening : [];
  const pits = 'pit' in goal ? [goal.pit] : opening;
  return t.tasks[('plan' in goal && goal.plan) || goal.kind]({
    pit: t.list(pits.map((pit) => labelOf(cellOf(readerOf(position), pit)))),
  });
}
