// For the build: puts a plan's source and its words together.
import { readAssignment } from '../../../components/assignments/assignment';
import { tellAssignment } from '../../../components/assignments/names';
import type { LessonTitles } from '../../../components/assignments/names';
import { presets } from '../../../engine/core';
import type { Words } from '../../../i18n';
import { unitWords } from '../../../i18n/unit';
import { totalUnder } from '../../../narration/board';
import type { Band, Room } from '../../../storage/records/unit';
import { GAMES, tallyOf } from './experiment';
import type { Period, Periods, Slide } from './period';
import { SHOWN, SOURCES } from './plans';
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
  const assignment = readAssignment(SOURCES[plan].assignment);
  if (!assignment.ok) throw new Error(`The plan "${plan}" has an assignment that cannot be read.`);
  return tellAssignment(t, assignment.value, titles);
}

function contentOf(step: Step, making: Making): Omit<Slide, 'id' | 'name' | 'minutes'> {
  const { u, plan, band } = making;
  switch (step) {
    case 'opener':
    case 'problem':
    case 'exit': {
      const question = workOut(SOURCES[plan][band][step], making);
      if (question.graph && !question.graph.games) return { kind: 'tally', note: u.notes.tally(), question };
      const isSetUp = step === 'opener' && has(plan, 'sow');
      return { kind: 'question', note: u.notes[isSetUp ? 'setUp' : step](), question };
    }
    case 'assignment': {
      const note = u.notes[has(plan, 'stations') ? step : 'homework']({ title: assignmentOf(making) });
      return { kind: step, note, lines: [assignmentOf(making)] };
    }
    case 'game':
      return { kind: step, note: u.notes.game(), lines: gameOf(making) };
    case 'stations':
      return { kind: step, note: u.notes.stations() };
    case 'sheet':
    case 'check':
      return { kind: 'paper', note: u.notes[step](), lines: [u.stations[step]()] };
    default: {
      const shown = ringed(positionOf(SHOWN[step]), SHOWN[step].pit);
      return {
        kind: 'question',
        note: u.notes.rule(),
        question: { text: u.shown[step](), ...shown, answer: '', replies: [] },
      };
    }
  }
}

function materialsIn(room: Room, { u: { materials }, plan }: Making): string[] {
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
