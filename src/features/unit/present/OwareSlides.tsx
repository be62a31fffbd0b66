import type { JSX } from 'preact';
import { OWARE } from '../../../components/oware/frames';
import type { Locale } from '../../../i18n';
import { Slides } from './Slides';
import type { SlidesProps } from './Slides';

/** An island of its own, so that no other plan's page runs Oware's code. */
export const OwareSlides = (props: SlidesProps & { locale: Locale }): JSX.Element => (
  <Slides {...props} drawing={OWARE} />
);
