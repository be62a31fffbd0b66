import { Dialog } from '../../../components/ui/Dialog';
import { showOverPage } from '../../../components/ui/overPage';
import type { Words } from '../../../i18n';
import { Search } from './Search';

/** The search, over any page. */
export const showSearch = (t: Words): void =>
  showOverPage('search-dialog', t, (onClose) => (
    <Dialog id="search-dialog" title={t.site.search()} onClose={onClose}>
      {/* A link may lead to the very place that is under the dialog. */}
      <div onClick={({ target }) => (target as Element).closest('a') && setTimeout(onClose)}>
        <Search />
      </div>
    </Dialog>
  ));
