import { fireEvent, screen } from '@testing-library/preact';
import { wordsFor } from '../../../src/i18n';
import { all, click, find, press, textOf, type, wait } from './reader';

/** The class grid's names and totals. */
export const totals = () =>
  all('.class-grid tbody tr').map((row) =>
    [...row.cells]
      .slice(0, 2)
      .map(({ textContent }) => textContent)
      .join(' '),
  );

export const news = () => textOf('.added');

export async function preview(text) {
  if (!find('.collector textarea')) await press(wordsFor('en').collect.paste());
  fireEvent.input(find('.collector textarea'), { target: { value: text } });
  await wait(500);
}

export async function paste(text) {
  await preview(text);
  await click(find('.preview .main'));
}

export async function typeCode(name, code) {
  if (!screen.queryByLabelText('Code')) await press('Type a code');
  await type('Student', name);
  await type('Code', code);
  await press('Add');
}

export async function addClass(name, list) {
  await press('New class');
  await type('Class name', name);
  await press('Save');
  if (!list) return;
  await press('Class list');
  await type('Names', list);
  await press(/^Save \d/);
}
