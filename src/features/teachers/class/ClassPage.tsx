import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { readAddress, readAnchor, setAddress } from '../../../browser/address';
import { listen } from '../../../browser/events';
import { useSaved } from '../../../browser/useSaved';
import { formatAssignment, readAssignment } from '../../../components/assignments/assignment';
import type { Assignment } from '../../../components/assignments/assignment';
import { tellAssignment } from '../../../components/assignments/names';
import type { LessonTitles } from '../../../components/assignments/names';
import { Select } from '../../../components/ui/Field';
import { Alert } from '../../../components/ui/Notice';
import { useWords, withLocale } from '../../../components/ui/useWords';
import { FORMS } from '../../../content/rulesCheck';
import type { Row } from '../../../storage/records/classes';
import { records } from '../../../storage/registry';
import { ClassPicker, nameOfClass } from './ClassPicker';
import { Collector } from './Collector';
import { Results } from './Results';
import { useCollecting } from './useCollecting';
import './class.css';

const NO_ROWS: readonly Row[] = [];

/** Those that read, each once, by their link parameters. */
function assignmentsIn(queries: readonly string[]): Map<string, Assignment> {
  const read = [...new Set(queries)]
    .map((query) => readAssignment(query))
    .flatMap((reading) => (reading.ok ? reading.value : []));
  return new Map(read.map((assignment) => [formatAssignment(assignment), assignment]));
}

export const ClassPage = withLocale(function ClassPage({ titles }: { titles: LessonTitles }): JSX.Element {
  const t = useWords();
  const all = useSaved(records.classes).classes;
  const recent = useSaved(records.assignments).assignments;
  const rows = all.at(0)?.rows ?? NO_ROWS;
  const [picked, setPicked] = useState('');
  const offered = useMemo(
    () =>
      assignmentsIn([
        ...rows.map(({ set }) => set).reverse(),
        ...recent,
        ...FORMS.map((form) => `check=${form}`),
        picked,
      ]),
    [rows, recent, picked],
  );
  const [[shown, assignment]] = useMemo(() => [...assignmentsIn([picked]), ...offered], [picked, offered]);
  const show = (query: string): void => {
    setPicked(query);
    setAddress({ search: query });
  };
  const collecting = useCollecting([assignment, ...offered.values()], show);

  const latest = useRef(collecting);
  latest.current = collecting;
  useLayoutEffect(() => {
    setPicked(readAddress().search);
    const arrive = (): void => {
      const anchor = readAnchor();
      if (!anchor.includes('=')) return;
      // A reload must not bring back a row that was removed, and the address should not keep a child's name.
      setAddress({ hash: '' });
      latest.current.takeText(`/teachers/class/${anchor}`);
    };
    arrive();
    return listen(['hashchange'], arrive);
  }, []);

  function titleOf(one: Assignment): string {
    const isBare = one.kind === 'puzzles' && !one.title;
    return isBare ? t.collect.untitled({ count: one.ids.length, first: one.ids[0] }) : tellAssignment(t, one, titles);
  }
  function optionFor(query: string): string {
    const count = rows.filter(({ set }) => set === query).length;
    return `${titleOf(offered.get(query) ?? assignment)}${count > 0 ? ` (${count})` : ''}`;
  }

  return (
    <div class="class-page">
      <div class="screen-only">
        <div class="class-choices">
          <ClassPicker all={all} />
          <Select
            label={t.collect.assignment()}
            value={shown}
            options={[...offered.keys()]}
            nameOf={optionFor}
            onChange={show}
          />
        </div>
        <Collector
          assignment={assignment}
          collecting={collecting}
          names={[...new Set(rows.map(({ name }) => name))].filter(Boolean)}
        />
        <p class="added" role="status">
          {collecting.added}
        </p>
        <Alert>{collecting.problems.length > 0 && collecting.problems.map((problem) => <span>{problem} </span>)}</Alert>
      </div>
      <Results assignment={assignment} rows={rows} className={nameOfClass(t, all.at(0))} title={titleOf(assignment)} />
    </div>
  );
});
