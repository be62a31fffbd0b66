export const player = {
  place: 'Step {number} of {total}. See all steps',
  steps: 'See all steps',
  end: 'Your stars',
  done: 'Done',
  onePage: 'Read as one page',
  stepByStep: 'Go step by step',
  watch: 'Watch',
  again: 'Watch again',
  stars: '{count} of 3 stars',
  notYet: 'Not finished yet',
  left: { one: '{count} step is left before your stars.', other: '{count} steps are left before your stars.' },
  finish: 'Go back to what is left',
  forTwo: 'For the second star, solve each one without “Show me.”',
  forThree: 'For the third star, solve {count} of {total} at the first try.',
  allStars: 'All three stars!',
  toAssignment: 'Back to my assignment',
  firstTries: '{count} of {total} at the first try.',
  bonus: 'Bonus',
  bonusSteps: 'Bonus steps',
  numbered: 'Lesson {number} of {total}',
  stepsOf: 'Steps of {title}',
} as const;

export const firstGame = {
  captured: 'Your empty pit takes the stones that face it.',
  swept: 'Empty row! Leftovers are swept home.',
  extraTurn: 'You landed in your store, so tap another pit.',
  capture: 'Your last stone fell in an empty pit of yours. It takes the stones that face it, and your turn ends.',
  threat: 'Move it away!',
  sweep: 'One row is empty, so the game ends. Leftover stones are swept to their owner. The fuller store wins.',
  chick: 'Chick',
  theirExtraTurn: 'Chick landed in its store, so it goes again.',
  theirCapture: 'Chick’s empty pit takes the stones that face it.',
} as const;

export const explorer = {
  estimated: 'estimated: {result}',
  wins: '{side} wins by {count}',
  tie: 'it is a tie',
  best: 'Best for {side}: {pit}. With perfect play, {result}.',
  guess: '{pit} looks best for {side}. A number with ≈ is an estimate.',
  thinking: 'Valuing each move…',
  failed: 'The moves could not be valued.',
} as const;

export const race = {
  score: 'You have {yours}, and Chick has {theirs}.',
  a: 'You win the race!',
  b: 'Chick got there first.',
  tie: 'A tie!',
  reaches: 'This pit reaches your store.',
  forThree: 'Win the race for all three stars.',
} as const;
