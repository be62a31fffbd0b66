
export const learners = {
  title: "Who is playing?",
  intro: "Everyone who shares this device can keep their own stars, practice and games.",
  instead: "Or keep it all: add a learner, or make a backup",
  add: "Add a learner",
  nickname: "Nickname (optional)",
  picture: "Picture",
  save: "Save",
  playAs: "Play as {name}",
  change: "Change name or picture",
  remove: "Remove",
  removeTitle: "Remove {name}?",
  removeText: "Their stars, practice, games and assignments are erased from this device. It cannot be undone.",
  full: "This device has {limit} learners, the most that it can keep. Remove one to add another.",
  noRoom: "The learner was not added, because this browser’s storage is full or blocked.",
} as const;

export const backup = {
  title: "Backup",
  why: "One file holds every learner and class. A browser can erase what it keeps, Safari after a week without a visit. Restoring adds to what is here.",
  save: "Save a backup",
  restore: "Restore a backup",
  restored: "The backup is restored.",
  tooBig: "That file is over {limit} MB, too big to be a backup.",
  notOurs: "That file is not a Last Stone backup.",
  cut: "That backup is cut short. Copy or download it again.",
  damaged: "That backup is damaged: parts of it are missing or changed.",
  newer: "That backup is from a newer version of Last Stone. Update this one first.",
  tooMany: "With that backup, this device would have more than {limit} learners. Remove some first.",
  noRoom: "This browser’s storage is full or blocked.",
  unchanged: "Nothing was changed.",
} as const;
