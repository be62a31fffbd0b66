export const learners = {
  title: 'Who is playing?',
  intro: 'Everyone who shares this device can keep their own stars, practice and games.',
  instead: 'To keep it all, add a learner or save a backup.',
  yourProgress: 'Learners and backup',
  add: 'Add a learner',
  nickname: 'Nickname (optional)',
  picture: 'Picture',
  save: 'Save',
  playAs: 'Play as {name}',
  change: 'Change name or picture',
  remove: 'Remove',
  removeTitle: 'Remove {name}?',
  removeText: 'Their stars, practice, games and assignments go with them.',
  full: 'This device has {limit} learners, the most that it can keep. Remove one to add another.',
  notChosen: 'The learner was not changed, because this browser’s storage is full. Make room first.',
  noRoom: 'The learner was not added, because this browser’s storage is full or blocked.',
  nameTaken: 'Someone here already has that name. Add a letter, so that a teacher can tell you apart.',
} as const;

export const backup = {
  title: 'Backup',
  why: 'One file holds every learner and class.',
  safari:
    'Safari erases what a site has saved after a week without a visit, unless the site is on the home screen. There it starts empty. So save a backup first, then add the site to the home screen, and restore the backup there.',
  save: 'Save a backup',
  restore: 'Restore a backup',
  tooBig: 'That file is over {limit} MB, too big to be a backup.',
  notOurs: 'That file is not a Last Stone backup.',
  cut: 'That backup is cut short. Copy or download it again.',
  damaged: 'That backup is damaged: parts of it are missing or changed.',
  newer: 'That backup is from a newer version of Last Stone. Update this one first.',
  newerHere: 'A newer version of Last Stone has saved work here. Update this one first.',
  tooMany: 'With that backup, this device would have more than {limit} learners. Remove some first.',
  noRoom: 'This browser’s storage is full or blocked.',
  unchanged: 'Nothing was changed.',
  locked: 'It does not hold the classes, which need the teacher’s PIN.',
  unread: 'It does not hold any classes, because this browser could not read them.',
  offered: 'Your browser was asked to download {file}. Check that it is there.',
  shared: 'You have shared the backup, {file}.',
} as const;

export const restore = {
  title: 'Restore this backup?',
  confirm: 'Restore',
  adds: 'It adds to what is here. Of two results, the better one stays.',
  onlySettings: 'It holds no learner’s work and no class, only settings.',
  damaged: 'Part of this file cannot be read. The rest will be restored.',
  nameless: 'Someone with no name',
  exercises: { one: '{count} exercise', other: '{count} exercises' },
  puzzles: { one: '{count} puzzle', other: '{count} puzzles' },
  games: { one: '{count} game', other: '{count} games' },
  runs: { one: '{count} assignment', other: '{count} assignments' },
  results: { one: 'A class with {count} result', other: 'A class with {count} results' },
  noWork: 'Nothing finished yet',
  where: 'Where it goes',
  asFirst: 'Goes on this device',
  asNew: 'Becomes a new learner',
  joins: 'Joins {name}',
  joinsLone: 'Joins the progress here',
  newClass: 'Becomes a new class',
  joinsClass: 'Joins the same class here',
  returning: 'It brings back {names}.',
  lacksClasses: 'It was saved without the classes.',
  done: 'The backup is restored to this device: {names}.',
  doneSettings: 'The backup’s settings are restored to this device.',
} as const;

export const trouble = {
  full: 'This browser’s storage is full, so your latest work is not saved.',
  refused: 'This browser cannot save your work.',
  damaged: 'Some saved data could not be read. The rest is safe.',
} as const;

export const room = {
  title: 'Make room',
  intro: 'Save a backup first. Then choose what to delete, for everyone on this device.',
  nothing: 'There are no reviews or finished games to delete.',
  reviews: {
    one: '{count} game review ({size} kB). It can be made again',
    other: '{count} game reviews ({size} kB). They can be made again',
  },
  finishedGames: { one: '{count} finished game ({size} kB)', other: '{count} finished games ({size} kB)' },
  aside: { one: '{count} copy of damaged data ({size} kB)', other: '{count} copies of damaged data ({size} kB)' },
  more: 'For more room, remove a learner, in a new tab:',
  learners: 'Learners',
  delete: 'Delete',
  deleted: 'Deleted. All of your work is saved.',
  stillFull: 'Deleted, but the storage is still full.',
} as const;

export const erase = {
  button: 'Erase my progress',
  title: 'Erase your progress?',
  text: 'This erases the stars, practice, games, assignments and settings on this device. It cannot be undone. A teacher’s classes stay: delete those on the class page.',
  confirm: 'Clear everything',
  done: 'Your progress is erased.',
} as const;
