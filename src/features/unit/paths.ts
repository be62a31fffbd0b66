// For the build: the pages that each plan has.
import { lessonTitles } from '../../content/lessons';
import { pathsOf, wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import type { Periods } from './period';
import { periodsOf } from './periods';
import { PLANS } from './plans';
import type { Plan } from './plans';

export const planPaths = (): { params: Record<string, string | undefined>; props: { plan: Plan } }[] =>
  PLANS.flatMap((plan) =>
    pathsOf(`/teachers/${plan}/`).map(({ params }) => ({ params: { ...params, plan }, props: { plan } })),
  );

export const periodsIn = async (locale: Locale, plan: Plan): Promise<Periods> =>
  periodsOf(wordsFor(locale), plan, await lessonTitles(locale));
