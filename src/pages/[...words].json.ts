import type { APIRoute, GetStaticPaths } from 'astro';
import { LOCALES } from '../i18n';
import { WORD_FILES } from '../i18n/catalogs';
import { wordFile } from '../layouts/wordFiles';

export const getStaticPaths: GetStaticPaths = () =>
  LOCALES.flatMap((locale) => WORD_FILES.map((file) => wordFile(locale, file))).map(({ path, text }) => ({
    params: { words: path },
    props: { text },
  }));

export const GET: APIRoute = ({ props }) =>
  new Response(props.text, { headers: { 'Content-Type': 'application/json' } });
