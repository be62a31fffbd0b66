// Inlined ahead of the built puzzle, which stays out of sight if a link or saved progress may call for another.
try {
  if (location.search || localStorage.getItem('last-stone:practice')) {
    document.documentElement.classList.add('holding-puzzle');
  }
} catch {
  // Blocked storage holds no progress.
}
