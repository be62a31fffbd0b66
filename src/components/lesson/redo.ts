export const REDONE = 'laststone:lesson-redone';
