// The behavior of the guide that belongs to no island.
import { onClick } from '../../../browser/events';
import { openQuestionsOnPaper } from '../questions/onPaper';

openQuestionsOnPaper();

// The choice lasts, since an iPad draws its pages again after it has said that printing is over.
onClick('[data-print]', ({ dataset }) =>
  document.querySelector('.guide')?.classList.toggle('in-full', dataset.print === 'all'),
);

// The contents mark the section that crosses a line near the top of the window.
const reading = new IntersectionObserver(
  (crossings) => {
    const section = crossings.findLast(({ isIntersecting }) => isIntersecting)?.target;
    for (const link of section ? document.querySelectorAll<HTMLAnchorElement>('.contents a') : [])
      link.setAttribute('aria-current', String(link.hash === `#${section?.id}`));
  },
  { rootMargin: '-20% 0px -79%' },
);
for (const section of document.querySelectorAll('.guide > section')) reading.observe(section);
