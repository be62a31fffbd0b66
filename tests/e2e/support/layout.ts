/** What small phones leave for a page, and two tablets. */
export const SMALL = [
  { width: 360, height: 560 },
  { width: 375, height: 553 },
  { width: 667, height: 331 },
];
export const TABLETS = [
  { width: 768, height: 1024 },
  { width: 1024, height: 768 },
];

/** Gives every page `faultsInView`: the parts that are cut, off the screen or over another. */
export const addLayoutChecks = (context) =>
  context.addInitScript(() => {
    const PARTS =
      '.stage-bar .button, .task, .seat, .wood, .choices .button, .reply, .actions > *, .far-sheet p, .ending';
    const overlap = (one, other) =>
      Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
    window.stageInView = () => [...document.querySelectorAll('.stage.screen')].find((stage) => stage.offsetParent);
    window.faultsInView = () => {
      const parts = [...window.stageInView().querySelectorAll(PARTS)].map((part) => [
        part,
        part.getBoundingClientRect(),
      ]);
      const isFaulty = ([part, box]) =>
        Math.min(box.top, box.left, innerHeight - box.bottom, innerWidth - box.right) < -1 ||
        (part.matches('.reply') && part.scrollHeight > part.clientHeight + 1) ||
        parts.some(([other, its]) => !other.contains(part) && !part.contains(other) && overlap(box, its));
      return parts.filter(isFaulty).map(([part]) => `${part.className}: ${part.textContent.slice(0, 40)}`);
    };
    window.placeOfBoard = () => {
      const { x, y, width, height } = window.stageInView().querySelector('.board').getBoundingClientRect();
      return [x, y, width, height].map(Math.round).join();
    };
  });

export const faultsOn = (page) => page.evaluate(() => window.faultsInView());
export const placeOn = (page) => page.evaluate(() => window.placeOfBoard());
