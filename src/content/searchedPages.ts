/** The pages that the search offers beside the guide's sections. */
export const PAGES = {
  strategy: '/how-to-win/',
  openings: '/learn/openings/',
  avalanche: '/learn/avalanche/',
  family: '/family/',
  oware: '/family/oware/',
  'best-turn': '/best-turn/',
  referee: '/referee/',
  finder: '/rules/',
  play: '/play/',
  practice: '/practice/',
  lessons: '/learn/',
  teachers: '/teachers/',
  class: '/teachers/class/',
  learners: '/learners/',
  about: '/about/',
} as const;

export type PageId = keyof typeof PAGES;
