/** A browser without one of these loses a nicety, and no layout. */
const HARMLESS = ['css-touch-action', 'css-paged-media', 'css-resize', 'css-content-visibility'];

export default {
  plugins: ['stylelint-no-unsupported-browser-features'],
  rules: {
    // Held to the browserslist in package.json. The build flattens nesting.
    'plugin/no-unsupported-browser-features': [
      true,
      { ignore: ['css-nesting', ...HARMLESS], ignorePartialSupport: true },
    ],
    // Too new as well, and unknown to that plugin.
    'function-disallowed-list': ['color-mix', 'light-dark', /^(ok)?l(ab|ch)$/],
    // Safari and Firefox ignore these. `print.css` has what works.
    'declaration-property-value-disallowed-list': {
      '/^break-(after|before)$/': [/avoid/],
      'text-align': ['left', 'right'],
    },
    // Some languages are read from the right.
    'property-disallowed-list': [/(^|-)(left|right)($|-)/],
    // One type scale, and points for paper.
    'declaration-property-value-allowed-list': { 'font-size': [/var\(--(text-|label|count)/, /^[\d.]+pt$/, 'inherit'] },
    // A phone, a tablet and a wide screen; and a window too short to stack.
    'media-feature-name-value-allowed-list': {
      'min-width': ['34rem', '58rem'],
      'max-width': ['33.99rem', '57.99rem'],
      'min-height': ['32.01rem'],
      'max-height': ['32rem'],
    },
  },
  // A board or a map lies the same way in every language.
  overrides: [
    { files: ['**/{board,marks,upright,pointer,paper-board,map}.css'], rules: { 'property-disallowed-list': null } },
  ],
};
