import { offerToShare } from './clipboard';

/**
 * Hands a file to the reader. A download may fail in an iOS home-screen app, so there it goes to the share sheet.
 * No browser says whether a download that was `offered` arrived.
 */
export async function saveFile(
  name: string,
  type: string,
  contents: BlobPart,
): Promise<'offered' | 'shared' | 'cancelled'> {
  const files = [new File([contents], name, { type })];
  const sharing = (navigator as { standalone?: boolean }).standalone ? await offerToShare({ files }) : 'unavailable';
  if (sharing !== 'unavailable') return sharing;
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(files[0]), download: name }).click();
  return 'offered';
}
