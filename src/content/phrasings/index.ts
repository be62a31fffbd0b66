import { en } from './en';
import { es } from './es';

export const phrasings = { en, es };
