import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';

const mdxIn = (folder: string): ReturnType<typeof glob> =>
  glob({ base: `src/content/${folder}`, pattern: '*/**/*.mdx' });

export const collections = {
  lessons: defineCollection({
    loader: mdxIn('lessons'),
    schema: z.object({ title: z.string(), summary: z.string(), rule: z.string(), cheer: z.string() }),
  }),
  prose: defineCollection({
    loader: mdxIn('prose'),
    schema: z.object({ title: z.string().optional() }),
  }),
};
