import { PUZZLE_MESSAGES } from '../practice/messages';
import type { SectionName } from '../../i18n';

/** What `SetRun` inside `LinkedSet` needs in the browser. */
export const SET_MESSAGES: readonly SectionName[] = [...PUZZLE_MESSAGES, 'notation', 'setLink', 'setRun', 'resultCard'];
