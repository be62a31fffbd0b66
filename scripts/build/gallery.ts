import type { AstroIntegration } from 'astro';

/** `/gallery/`, which only the development server has. */
export function gallery(): AstroIntegration {
  return {
    name: 'gallery',
    hooks: {
      'astro:config:setup': ({ command, injectRoute }) => {
        if (command === 'dev') injectRoute({ pattern: '/gallery', entrypoint: './src/pages/_gallery.astro' });
      },
    },
  };
}
