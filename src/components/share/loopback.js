// Runs before the first paint, so that the notice it brings out moves nothing.
document.documentElement.toggleAttribute(
  'data-loopback',
  /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname),
);
