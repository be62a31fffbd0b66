import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';

/** An entry's id is its language and its name, as in `es/capture`. */
const mdxIn = (folder: string): ReturnType<typeof glob> =>
  glob({
    base: 'src/i18n',
    pattern: `*/${folder}/*.mdx`,
    generateId: ({ entry }) => entry.replace(`/${folder}/`, '/').replace('.mdx', ''),
  });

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
