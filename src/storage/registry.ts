// Every saved record. Keys, salvage, backup and restore all work from this list.
import type { Format, Owner } from './format';
import { assignments, exercises } from './records/assignments';
import { course } from './records/course';
import { aliases, audio, backedUp, language, mirror, roster, rules, speed, upright, view } from './records/device';
import { games } from './records/games';
import { grades, progress } from './records/lessons';
import { ladder, play } from './records/play';
import { mistakes, practice, rounds } from './records/practice';
import { reviews } from './records/reviews';
import { runs } from './records/runs';
import { unit } from './records/unit';
import { savedRecord } from './savedRecord';
import type { SavedRecord } from './savedRecord';

export const records = {
  progress: savedRecord(progress),
  grades: savedRecord(grades),
  games: savedRecord(games),
  course: savedRecord(course),
  practice: savedRecord(practice),
  rounds: savedRecord(rounds),
  mistakes: savedRecord(mistakes),
  play: savedRecord(play),
  ladder: savedRecord(ladder),
  reviews: savedRecord(reviews),
  runs: savedRecord(runs),
  aliases: savedRecord(aliases),
  speed: savedRecord(speed),
  rules: savedRecord(rules),
  audio: savedRecord(audio),
  view: savedRecord(view),
  mirror: savedRecord(mirror),
  upright: savedRecord(upright),
  language: savedRecord(language),
  unit: savedRecord(unit),
  backedUp: savedRecord(backedUp),
  roster: savedRecord(roster),
  assignments: savedRecord(assignments),
  exercises: savedRecord(exercises),
};

export const ALL_RECORDS: readonly SavedRecord<object>[] = Object.values(records);

export const formatsOf = (owner: Owner): Format[] =>
  ALL_RECORDS.map(({ format }) => format).filter((format) => format.owner === owner);
