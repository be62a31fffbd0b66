import { answerWith } from '../answering';
import { choosePit } from '../../engine/oware/opponent';

answerWith((question: Parameters<typeof choosePit>) => choosePit(...question));
