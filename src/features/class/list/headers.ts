// The words that the first guess knows. They are matched without case, accents or punctuation.
import { foldName } from '../../../storage/names';
import type { Role } from './name';
import type { Row } from './split';

/** An `id` is no part of a name, but tells two pupils of one name apart. */
export type Heading = Exclude<Role, 'skip'> | 'id';

const WHOSE = '(?:(?:student|pupil|child|learner|your|tu)(?: ?s)? ?)?(?:(?:legal|preferred) )?';
const OF_WHOM = '(?: (?:of|del?) (?:the |la )?(?:student|pupil|child|alumn[oa]|estudiante)(?: a)?)?';
const heading = (words: string): RegExp => new RegExp(`^(?:what is )?${WHOSE}(?:${words})(?: s)?${OF_WHOM}$`);

const HEADINGS: readonly (readonly [Heading, RegExp])[] = [
  ['first', heading('first|(?:first|given|fore) ?names?|primer nombre|nombre de pila|prenom|vorname')],
  ['middle', heading('segundo nombre')],
  ['last', heading('last|(?:last|family|sur) ?names?|(?:primer |1\\w* )?apellidos?(?: ?1| paterno)?|nachname')],
  ['secondLast', heading('(?:segundo|2\\w*) apellido|apellido(?: ?2| materno)')],
  ['suffix', heading('suffix')],
  ['reversed', heading('(?:name )?(?:last|sur) ?(?:name)? ?(?:first|fore) ?(?:name)?|apellidos?(?: y)? nombres?')],
  ['full', heading('(?:full |display |first and last )?names?|nom|nombres?(?: completo| y apellidos?)?')],
  ['full', heading('(?:student|pupil|learner|alumn[oa]|estudiante)s?(?: as?)?|children|alumnado')],
  ['id', heading('(?:sis |user |login |local |other |admission )*(?:id|number|no?|id number)|upn|adno|nia|matricula')],
  ['id', heading('e ?mail(?: address)?|user ?name|correo(?: electronico)?')],
];

const ADDED_ROW = new RegExp(
  '^(?:date|points|fecha|puntos|test student|estudiante de prueba|(?:overall |group )?average|mean|median|media)$' +
    '|^\\d* ?(?:students|pupils|alumnos|estudiantes)\\b|^(?:page \\d+|printed|points possible|puntos posibles|max(?:imum)? (?:points|score)|totals?|promedio|class|clase|grupo|lista de)\\b',
);
const STAFF = /^(?:teacher|owner|organi[sz]er|profesora?|docente)$/i;

/** A title and a report's details may stand above the header. */
const HEADER_WITHIN = 20;
const LONGEST_HEADING = 50;

export function headingOf(cell: string): Heading | undefined {
  const folded = cell.length > LONGEST_HEADING ? '' : foldName(cell);
  return HEADINGS.find(([, words]) => words.test(folded))?.[0];
}

export const isNameHeading = (cell: string): boolean => (headingOf(cell) ?? 'id') !== 'id';

/** The place of the widest row near the top that heads a column of names, or -1. */
export function findHeader(rows: readonly Row[]): number {
  const widths = rows.slice(0, HEADER_WITHIN).map((row) => (row.some(isNameHeading) ? row.filter(Boolean).length : 0));
  return widths.indexOf(Math.max(1, ...widths));
}

/** A row that a gradebook adds, a line such as "Teacher: Ms Gold", or a member of staff. */
export const isAddedRow = (name: string, row: Row): boolean =>
  ADDED_ROW.test(foldName(name)) || /[:@]/.test(name) || row.some((cell) => STAFF.test(cell));
