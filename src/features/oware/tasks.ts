import { authoredPosition } from '../../content/positions';
import { OWARE_STEPS } from '../../content/oware';

/** For the build. */
export const TASKS = OWARE_STEPS.map((step) => ({ ...step, position: authoredPosition(step.position) }));
