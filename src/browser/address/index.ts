import { createAddress } from '../../state/address';
import { browserHistory } from './history';

/** The one way to read and write this tab's address. */
export const address = createAddress(browserHistory);
