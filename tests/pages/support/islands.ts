// The islands of each page, with the props that the build gives them.
import { h } from 'preact';
import { Maker } from '../../../src/features/teachers/make/Maker';
import { LessonEnd } from '../../../src/components/player/LessonEnd';
import { showingItems } from '../../../src/content/cures/allCures';
import {
  LESSONS,
  exercisesOf,
  findExercise,
  findGame,
  findShow,
  isBonus,
  isRace,
  stepsOf,
} from '../../../src/content/exercises';
import { catalog, puzzlesOf } from '../../../src/content/puzzles/allPuzzles';
import { SetPage } from '../../../src/features/assignment/SetPage';
import { AnalysisPage } from '../../../src/features/analysis/AnalysisPage';
import { ClassPage } from '../../../src/features/class/ClassPage';
import { EmbeddedLink } from '../../../src/features/embed/EmbeddedLink';
import { EmbeddedSet } from '../../../src/features/embed/EmbeddedSet';
import { Sandbox } from '../../../src/features/home/Sandbox';
import { LearnersPage } from '../../../src/features/learners/LearnersPage';
import { LessonExercise } from '../../../src/features/lesson/LessonExercise';
import { LessonGame } from '../../../src/features/lesson/LessonGame';
import { LessonShow } from '../../../src/features/lesson/LessonShow';
import { placeIn } from '../../../src/features/lesson/place';
import { OwarePlay } from '../../../src/features/oware/OwarePlay';
import { tappedAlike } from '../../../src/features/lesson/tappedAlike';
import { OwareStep } from '../../../src/features/oware/OwareStep';
import { TASKS } from '../../../src/features/oware/tasks';
import { Play } from '../../../src/features/play/Play';
import { Practice } from '../../../src/features/practice/Practice';
import { Dispute } from '../../../src/features/guide/questions/Dispute';
import { Finder } from '../../../src/features/guide/finder/Finder';
import { Opening } from '../../../src/features/guide/article/Opening';
import { LinkedShare } from '../../../src/features/teachers/LinkedShare';
import { LinkMaker } from '../../../src/features/teachers/LinkMaker';
import { Tournament } from '../../../src/features/teachers/print/Tournament';
import { Worksheet } from '../../../src/features/teachers/print/Worksheet';
import { partOf } from '../../../src/i18n/catalogs';
import { tellTask } from '../../../src/narration/tasks';

const titles = Object.fromEntries(LESSONS.map((id) => [id, id]));

let showing;

function lessonStep(t, lesson, id) {
  const steps = stepsOf(lesson);
  const place = placeIn(t, lesson, lesson, id);
  const step = steps.find((each) => each.id === id);
  if (step?.goal) return [LessonExercise, { exercise: findExercise(id), place, alike: tappedAlike(findExercise(id)) }];
  if (step?.isGame) return [LessonGame, { ...findGame(id), place }];
  if (step) {
    const { position, pits, rules } = findShow(id);
    return [LessonShow, { position, pits, place, ways: rules.map((each) => ({ rules: each })) }];
  }
  const graded = steps.flatMap((each) => (each.show || isBonus(each) ? [] : each.id));
  const bonus = steps.filter(isBonus).map((each) => each.id);
  const links = [{ href: '/', text: 'Onward' }];
  return [LessonEnd, { lesson, place, graded, bonus, links, first: steps[0].id, cheer: 'Well done', rule: 'The rule' }];
}

function owareStep(id) {
  const place = { id, at: 0, count: 1, next: 'recap', exit: '/', name: 'Oware', share: [] };
  return [OwareStep, { task: TASKS.find((task) => task.id === id), place }];
}

const outlines = (t) =>
  LESSONS.filter((id) => !isRace(id)).map((id) => ({
    id,
    title: id,
    exercises: exercisesOf(id).map((exercise) => ({ id: exercise.id, title: tellTask(t, exercise) })),
  }));

const Teachers = (props) => [h(LinkedShare, props), h(LinkMaker, props)];

const PAGES = {
  '/': () => [Sandbox],
  '/play/': ({ locale }) => [Play, { lines: partOf(locale, 'lines') }],
  '/practice/': () => [Practice, { first: puzzlesOf('capture')[0], catalog }],
  '/teachers/make/': () => [Maker],
  '/set/': () => [SetPage, { titles }],
  '/family/oware/play/': () => [OwarePlay],
  '/referee/': () => [AnalysisPage, { door: 'ruling' }],
  '/best-turn/': () => [AnalysisPage, { door: 'best-turn' }],
  '/analysis/': () => [AnalysisPage],
  '/rules/': () => [Finder],
  '/how-to-play/': () => [Opening],
  '/questions/': () => [Dispute],
  '/learners/': () => [LearnersPage],
  '/embed/': () => [EmbeddedLink],
  '/embed/set/': () => [EmbeddedSet],
  '/teachers/': (t) => [Teachers, { lessons: outlines(t), titles }],
  '/teachers/class/': () => [ClassPage, { titles, showing: (showing ??= showingItems()) }],
  '/print/worksheet/': () => [Worksheet, { translated: '' }],
  '/print/tournament/': () => [Tournament, { translated: '' }],
};

/** Of a lesson, only the step that the anchor names is drawn. */
export function islandAt(t, route, anchor) {
  const lesson = route === '/family/oware/' ? 'family' : /^\/learn\/(.+)\/$/.exec(route)?.[1];
  if (!lesson) {
    const [Page, given] = PAGES[route](t);
    return h(Page, { ...given, locale: t.locale });
  }
  const [Step, props] = lesson === 'family' ? owareStep(anchor) : lessonStep(t, lesson, anchor);
  return h(
    'div',
    { 'data-lesson': lesson },
    h('div', { id: anchor === 'recap' && anchor, 'data-step': anchor }, h(Step, { ...props, locale: t.locale })),
  );
}
