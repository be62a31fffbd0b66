// For the build: puts a plan's source and its words together.
import { tellAssignment } from '../../components/assignments/names';
import type { LessonTitles } from '../../components/assignments/names';
import { GAMES, tallyOf } from '../../content/experiment';
import { OWARE_LESSON } from '../../content/routes';
import { presets } from '../../engine/core';
import type { Words } from '../../i18n';
import { unitWords } from '../../i18n/unit';
import { totalUnder } from '../../narration/board';
import { readAssignment } from '../../state/assignment/assignment';
import type { Band, Equipment } from '../../storage/records/unit';
import type { Period, Periods, Slide } from './period';
import { OWARE_PLAN, SHOWN, SOURCES } from './plans';
import type { Plan, Step } from './plans';
import { positionOf, ringed, workOut } from './questions';
import type { Setting } from './questions';

interface Making extends Setting {
  readonly plan: Plan;
  readonly band: Band;
  readonly titles: LessonTitles;
}

const has = (plan: Plan, step: Step): boolean => SOURCES[plan].timing.some(([each]) => each === step);

function gameOf({ u, plan, rules }: Making): string[] {
  const { game, raceTo = 0 } = SOURCES[plan];
  return game.map((rule) => u.gameRules[rule]({ count: raceTo, total: totalUnder(rules), stones: rules.stones }));
}

function assignmentOf({ t, plan, titles }: Making): string {
  const query = SOURCES[plan].assignment;
  if (!query) return t.oware.learn();
  const assignment = readAssignment(query);
  if (!assignment.ok) throw new Error(`The plan "${plan}" has an assignment that cannot be read.`);
  return tellAssignment(t, assignment.value, titles);
}

type Content = Omit<Slide, 'id' | 'name' | 'minutes'>;

function askedAt(step: 'opener' | 'problem' | 'exit', making: Making): Content {
  const { u, plan, band } = making;
  const asked = SOURCES[plan][band][step];
  const question = { ...workOut(asked, making), ...(step === 'problem' && { isOpen: true }) };
  if (asked.kind === 'draw') return { kind: 'tally', note: u.notes.tally(), question };
  if (asked.kind === 'map') return { kind: 'map', note: u.notes.map(), question };
  return { kind: 'question', note: u.notes[step === 'opener' && has(plan, 'sow') ? 'setUp' : step](), question };
}

function contentOf(step: Step, making: Making): Content {
  const { t, u, plan } = making;
  switch (step) {
    case 'opener':
    case 'problem':
    case 'exit':
      return askedAt(step, making);
    case 'assignment': {
      const title = assignmentOf(making);
      return { kind: step, note: u.notes[has(plan, 'stations') ? step : 'homework']({ title }), lines: [title] };
    }
    case 'game':
      return { kind: step, note: u.notes.game(), lines: gameOf(making) };
    case 'stations':
      return { kind: step, note: u.notes[SOURCES[plan].assignment ? 'stations' : 'rotate']() };
    case 'sheet':
    case 'check':
      return { kind: 'paper', note: u.notes[step](), lines: [u.stations[step]()] };
    default: {
      const boardName = plan === OWARE_PLAN ? t.oware.board() : undefined;
      const shown = { ...ringed(positionOf(SHOWN[step]), SHOWN[step].pit), boardName };
      return {
        kind: 'question',
        note: u.notes[step](),
        question: { text: u.shown[step](), ...shown, answer: '', replies: [] },
      };
    }
  }
}

function materialsIn(room: Equipment, { u: { materials }, plan }: Making): string[] {
  const hasStations = room === 'stations' && has(plan, 'stations');
  return [
    materials.boards(),
    has(plan, 'sheet') ? materials.sheets() : materials.ticket(),
    has(plan, 'check') && materials[hasStations ? 'someChecks' : 'checks'](),
    hasStations && materials.tablets(),
  ].filter((each) => each !== false);
}

function periodOf(making: Making): Period {
  const { t, u, plan, band, rules } = making;
  const source = SOURCES[plan];
  const isExperiment = source[band].problem.kind === 'draw';
  return {
    plan,
    title: t.planTitles[plan](),
    objective: u[band === 'k-2' ? 'youngAims' : 'olderAims'][plan](),
    materials: { stations: materialsIn('stations', making), paper: materialsIn('paper', making) },
    rules,
    slides: source.timing.map(([id, stations, paper]) => ({
      id,
      name: u.steps[id](),
      minutes: { stations, paper },
      ...contentOf(id, making),
    })),
    sheet: source[band].sheet.map((asked) => workOut(asked, making)),
    route: source.assignment ? `/set/?${source.assignment}` : OWARE_LESSON,
    assignment: source.assignment,
    stations: [
      { name: u.stations.tablets(), lines: [isExperiment ? u.stations.alone() : u.stations.inPairs()] },
      { name: u.stations.boards(), lines: gameOf(making) },
      { name: u.stations.paper(), lines: [u.stations.sheet()] },
    ],
    experiment: isExperiment ? tallyOf(0, GAMES) : undefined,
    misconceptions: source.misconceptions?.map((each) => u.misconceptions[each]()) ?? [],
    easier: u.easier[plan](),
    harder: { text: u.harder[plan](), route: source.harder },
    standards: source[band].standards.map((code) => ({ code, text: u.standards[code]() })),
  };
}

export function periodsOf(t: Words, plan: Plan, titles: LessonTitles): Periods {
  const rules = { ...presets.standard, ...SOURCES[plan].rules };
  const making = { t, u: unitWords(t.locale), rules, plan, titles };
  return { 'k-2': periodOf({ ...making, band: 'k-2' }), '3-5': periodOf({ ...making, band: '3-5' }) };
}
