import { formatMoves } from '../engine/core';
import type { IllegalAction, NotationError } from '../engine/core';
import type { Words } from '../i18n';

export function tellNotationError(t: Words, error: NotationError): string {
  const limit = 'limit' in error ? error.limit.toLocaleString(t.locale) : '';
  return t.notation[error.code]({ count: 0, text: '', number: 0, name: '', allowed: '', ...error, limit });
}

export function tellIllegal(t: Words, { index, action, reason }: IllegalAction): string {
  return t.illegal[reason]({ number: index + 1, move: formatMoves([action]).toUpperCase() });
}
