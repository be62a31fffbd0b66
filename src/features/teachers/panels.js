// Inlined ahead of the teachers' page, so that only the part that was chosen is painted.
{
  const show = () => {
    const anchor = location.hash.slice(1);
    const isTeaching = ['plans', 'print', 'projector'].includes(anchor);
    const isAssigning = ['links', 'worksheet'].includes(anchor) || location.search;
    const otherwise = isAssigning ? 'assign' : '';
    document.documentElement.dataset.panel = isTeaching ? 'teach' : otherwise;
    return document.getElementById(anchor);
  };
  show();
  // The browser cannot scroll to what was hidden when the link was followed.
  addEventListener('hashchange', () => show()?.scrollIntoView());
}
