/** The notice that offers a new release. */
export const release = {
  ready: 'A new version is ready.',
  update: 'Update',
  later: 'Later',
  keep: 'Save for offline use',
  keeping: 'Saving for offline use…',
  kept: 'Ready to use offline.',
  notKept: 'It could not be saved. Check your connection, then try again.',
} as const;

export const notFound = {
  title: 'We cannot find that page',
  description: 'The link may have a typo, or part of it may be cut off.',
  home: 'Go to the home page',
  lessons: 'Or pick a lesson',
} as const;

export const offline = {
  title: 'You are offline',
  description: 'That page is not on this device. Connect to the internet and try again. The pages below work now.',
} as const;

export const social = {
  picture: 'A wooden Kalah board with colored stones in its pits and stores.',
} as const;
