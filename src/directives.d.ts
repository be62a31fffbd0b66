import 'astro';

declare module 'astro' {
  interface AstroClientDirectives {
    'client:house'?: true | 'visible';
  }
}
