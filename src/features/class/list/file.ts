// Opens a class list that was saved as a file.
import { readText } from '../../../browser/readText';
import { LONGEST_LIST } from './classList';

export type BadFile = 'workbook' | 'notText' | 'emptyFile' | 'unreadable' | 'tooLong';

/** UTF-16 takes two bytes for a character. */
const MOST_BYTES = 2 * LONGEST_LIST + 2;
// eslint-disable-next-line no-control-regex -- These are what tell a zip or a picture from text.
const NOT_TEXT = /^%PDF|^\{\\rtf|[\x01-\x08]/;

export async function readListFile(file: File): Promise<{ readonly text: string } | BadFile> {
  const text = await readText(file.slice(0, MOST_BYTES));
  if (text === undefined) return 'unreadable';
  if (NOT_TEXT.test(text.slice(0, 500))) return /\.(?:xls\w?|ods|numbers)$/i.test(file.name) ? 'workbook' : 'notText';
  if (file.size > MOST_BYTES || text.length > LONGEST_LIST) return 'tooLong';
  return text.trim() ? { text } : 'emptyFile';
}
