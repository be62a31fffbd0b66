// Inlined ahead of the teachers' page, so that only the part that was chosen is painted.
{
  const PANELS = {
    lessons: 'share',
    links: 'assign',
    worksheet: 'assign',
    plans: 'teach',
    print: 'teach',
    projector: 'teach',
  };
  const show = () => {
    const anchor = location.hash.slice(1);
    const namesAssignment = /[?&](puzzles|lessons|check|share)=/i.test(location.search);
    document.documentElement.dataset.panel = PANELS[anchor] ?? (namesAssignment ? 'assign' : 'share');
    return document.getElementById(anchor);
  };
  show();
  // The browser cannot scroll to what was hidden when the link was followed.
  addEventListener('hashchange', () => show()?.scrollIntoView());
}
