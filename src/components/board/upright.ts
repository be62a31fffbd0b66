import { createContext } from 'preact';

/** Boards inside this stand on end, with the near row down the left and its store at the bottom. */
export const Upright = createContext(false);
