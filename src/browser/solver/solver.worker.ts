import { answerWith } from '../answering';
import { answer } from './answers';

answerWith(answer);
