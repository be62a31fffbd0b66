import type { APIRoute, GetStaticPaths } from 'astro';
import { LOCALES } from '../i18n';
import { hasPart } from '../i18n/catalogs';
import { WORD_FILES } from '../i18n/english';
import { wordFile } from '../layouts/wordFiles';

export const getStaticPaths: GetStaticPaths = () =>
  LOCALES.flatMap((locale) =>
    WORD_FILES.filter((file) => hasPart(locale, file)).map((file) => wordFile(locale, file)),
  ).map(({ path, text }) => ({
    params: { words: path },
    props: { text },
  }));

export const GET: APIRoute = ({ props }) =>
  new Response(props.text, { headers: { 'Content-Type': 'application/json' } });
