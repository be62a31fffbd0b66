// Inlined after the 404 page's signposts. The one whose home is deepest in the wrong address is left alone on the page.
{
  const homeOf = (signpost) => signpost.querySelector('.main').pathname;
  const own = [...document.querySelectorAll('.signpost')].findLast((each) =>
    location.pathname.startsWith(homeOf(each)),
  );
  if (own) {
    own.parentElement.replaceChildren(own);
    Object.assign(document.documentElement, { lang: own.lang, dir: own.dir });
    document.title = document.title.replace(/.*(?= · )/, own.querySelector('h1').textContent);
  }
}
