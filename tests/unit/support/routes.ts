/** Whether `tests/pages` can open a link, which it can where one island is the whole page. The browser opens the rest. */
export const hasIsland = (link) =>
  /^\/(play|practice|set|family\/oware\/play|analysis|referee|best-turn|how-to-play|questions|embed(\/set)?|teachers(\/class)?|print\/(worksheet|tournament))\/[?#]/.test(
    link,
  );
