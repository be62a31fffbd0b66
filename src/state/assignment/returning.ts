/** The anchor of an assignment's page for a pupil who is on the way back from one of its lessons. */
export const RETURNING = '#mine';
