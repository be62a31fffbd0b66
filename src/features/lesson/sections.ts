import type { Catalog } from '../../i18n/catalogs';

/** The messages that a lesson's scripts use. The whole catalog would make its first tap wait. A test checks the list. */
export const LESSON_SECTIONS: readonly (keyof Catalog)[] = [
  'backup',
  'board',
  'choices',
  'coach',
  'ending',
  'erase',
  'exercise',
  'explorer',
  'firstGame',
  'game',
  'lesson',
  'marks',
  'page',
  'playback',
  'player',
  'refusal',
  'room',
  'rules',
  'tasks',
  'them',
  'trouble',
  'tutor',
  'you',
];
