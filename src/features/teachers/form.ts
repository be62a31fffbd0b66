import type { JSX } from 'preact';
import type { Failed } from '../../state/controller';
import type { Share } from './shares';

/** One of the link maker's forms. Each is a hook, so that it keeps what was chosen while another is on show. */
export interface Form {
  readonly fields: JSX.Element;
  readonly share?: Share;
  readonly problem?: string;
  readonly failed?: Failed;
}
