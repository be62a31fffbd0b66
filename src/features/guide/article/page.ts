// The behavior of the guide that belongs to no island.
import { onClick } from '../../../browser/events';
import { openQuestionsOnPaper } from '../questions/onPaper';
import './markContents';

openQuestionsOnPaper();

// The choice lasts, since an iPad draws its pages again after it has said that printing is over.
onClick('[data-print]', ({ dataset }) =>
  document.querySelector('.guide')?.classList.toggle('in-full', dataset.print === 'all'),
);
