/** The parts of the site beside the lessons, in the order of the menu. Each is a route and a key of `t.site`. */
export const sections = ['practice', 'play', 'questions', 'referee', 'teachers'] as const;
