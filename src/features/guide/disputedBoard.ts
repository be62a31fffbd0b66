import { readQuery } from '../../engine/core';

/** The parameters of a board that was in dispute, each after its `&`. The finder and the guide lead back to it. */
export const boardIn = (search: string): string =>
  ['position', 'moves', 'stopped']
    .flatMap((name) => (readQuery(search).get(name) ?? []).map((value) => `&${name}=${encodeURIComponent(value)}`))
    .join('');
