// Inlined after the 404 page's signposts. The one whose home is deepest in the wrong address goes first.
{
  const homeOf = (signpost) => signpost.querySelector('.main').pathname;
  const own = [...document.querySelectorAll('.signpost')].findLast((each) =>
    location.pathname.startsWith(homeOf(each)),
  );
  if (own) {
    own.parentElement.prepend(own);
    document.documentElement.lang = own.lang;
    document.title = document.title.replace(/.*(?= · )/, own.querySelector('h1').textContent);
  }
}
