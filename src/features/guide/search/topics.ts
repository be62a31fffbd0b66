// For the build only: everything that the search can find, in one language.
import { SECTIONS, sections } from '../../../content/guide';
import type { RuleId, SectionId } from '../../../content/guide';
import type { QuestionId } from '../../../content/questions';
import { PAGES } from '../../../content/searchedPages';
import type { PageId } from '../../../content/searchedPages';
import { presets } from '../../../engine/core';
import { wordsFor } from '../../../i18n';
import type { Locale, Words } from '../../../i18n';
import { phrasingsOf } from '../../../i18n/catalogs';
import { tellVerdict } from '../questions/verdicts';
import type { SearchIndex, Topic } from './topic';

const STANDARD = { rules: presets.standard, isMirrored: false };

const withoutMarkup = (text: string): string => text.replace(/\]\(.*?\)|[[*]/g, '');

/** A section's paragraphs, with those of each `<Rule>` together. Pictures are left out, and so are words that point at them. */
function proseOf(guide: string, id: SectionId): Topic['prose'] {
  const [, section] = new RegExp(`<Section id="${id}">(.*?)</Section>`, 's').exec(guide) ?? [];
  const paragraphsIn = (text: string): string[] =>
    text
      .replace(/<.*?>|\*\*/g, '')
      .replace(/\[([^\]]+)\]\([a-z-]+\)/g, '$1')
      .split('\n')
      .filter((line) => line.trim());
  return section
    .split(/(<Rule .*?<\/Rule>)/s)
    .map((part) => ({
      rule: /^<Rule id="(.*?)"/.exec(part)?.[1] as RuleId | undefined,
      paragraphs: paragraphsIn(part),
    }))
    .filter(({ paragraphs }) => paragraphs.length > 0);
}

function askedOf({ locale }: Words, id: QuestionId | SectionId | PageId): string[] {
  const phrasings = phrasingsOf(locale)[id];
  return phrasings?.split('|').map((phrasing) => phrasing.trim()) ?? [];
}

const matterOf = (t: Words, id: QuestionId): string[] => [
  t.questionTitles[id](),
  tellVerdict(t, id, STANDARD),
  withoutMarkup(t.questionDetails[id]()),
  ...askedOf(t, id),
];

function sectionTopic(t: Words, guide: string, id: SectionId): Topic {
  const { questions = [] } = sections[id];
  const [title, prose] = [t.guideSections[id](), proseOf(guide, id)];
  const own = [title, ...prose.flatMap(({ paragraphs }) => paragraphs.map(withoutMarkup)), ...askedOf(t, id)];
  const matters = [own, ...questions.map((question) => matterOf(t, question))];
  return { route: `/how-to-play/#${id}`, section: id, title, prose, questions, matters };
}

function pageTopic(t: Words, id: PageId): Topic {
  const [title, text] = [t.pageTitles[id](), t.pageSummaries[id]()];
  const questions = id === 'family' ? (['is-it-kalah'] as const) : [];
  const matters = [[title, text, ...askedOf(t, id)]];
  return { route: PAGES[id], title, prose: [{ paragraphs: [text] }], questions, matters };
}

/** `guide` is the guide's MDX. Its last section only leads to another page. */
export function searchIndexIn(locale: Locale, guide: string): SearchIndex {
  const t = wordsFor(locale);
  const topics = [
    ...SECTIONS.slice(0, -1).map((id) => sectionTopic(t, guide, id)),
    ...(Object.keys(PAGES) as PageId[]).map((id) => pageTopic(t, id)),
  ];
  return { topics, synonyms: phrasingsOf(locale).synonyms?.split(',') ?? [] };
}
