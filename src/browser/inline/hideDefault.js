// Inlined ahead of built content, which stays out of sight if a link or a record in `data-keys` may call for other.
try {
  if (location.search || document.currentScript.dataset.keys.split(' ').some((key) => localStorage.getItem(key))) {
    document.documentElement.classList.add('default-hidden');
  }
} catch {
  // Blocked storage holds no records.
}
