import { addList, inClass } from '../../../src/features/class/changes';
import { parseName } from '../../../src/features/class/names';

export const NO_CLASSES = { classes: [], waiting: [], deleted: [] };

let clock = Date.UTC(2026, 0);
export const tick = () => (clock += 10_000);

export const changed = (data, ...changes) => changes.reduce((now, change) => change(now, tick()), data);

/** Classes by id, each with its list. */
export const listed = (lists) =>
  changed(
    NO_CLASSES,
    ...Object.entries(lists).map(([id, names]) =>
      names.length ? addList(id, names.map(parseName)) : inClass(id, () => ({})),
    ),
  );

export const nameAt = ({ classes }, { classId, pupilId }) =>
  classes.find(({ id }) => id === classId).pupils.find(({ id }) => id === pupilId).name;

/** Each class's pupils, with the runs that they have. */
export const runsIn = ({ classes }) =>
  Object.fromEntries(
    classes.map(({ id, pupils, attempts }) => [
      id,
      pupils
        .map((pupil) =>
          [pupil.name, ...attempts.filter((each) => each.pupil === pupil.id).map(({ run }) => run)].join(' '),
        )
        .sort(),
    ]),
  );
