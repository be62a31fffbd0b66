// Inlined ahead of what the build drew. That stays out of sight if a link, or a key in `data-keys`, may call for other.
try {
  if (location.search || document.currentScript.dataset.keys.split(' ').some((key) => localStorage.getItem(key))) {
    document.documentElement.classList.add('default-hidden');
  }
} catch {
  // Blocked storage holds no records.
}
