import { h, render } from 'preact';
import { wholeUrl } from '../../browser/address/navigation';
import { onClick } from '../../browser/events';
import { pageWords } from '../../browser/words';
import { withLocale } from '../../components/ui/useWords';
import { BigQr } from './BigQr';

const Shown = withLocale(BigQr);

onClick('[data-qr-link]', async ({ dataset: { qrLink = '', title = '' } }) => {
  const [{ locale }, root] = [await pageWords(), document.getElementById('lesson-qr')];
  if (root) render(h(Shown, { locale, title, link: wholeUrl(qrLink), onClose: () => render(null, root) }), root);
});
