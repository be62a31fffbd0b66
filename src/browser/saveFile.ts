/** Hands a file to the reader. A download may fail in an iOS home-screen app, so there it goes to the share sheet. */
export function saveFile(name: string, type: string, text: string): void {
  const files = [new File([text], name, { type })];
  const download = (): void =>
    Object.assign(document.createElement('a'), { href: URL.createObjectURL(files[0]), download: name }).click();
  if (!(navigator as { standalone?: boolean }).standalone) return download();
  // Closing the sheet is an abort.
  navigator.share({ files }).catch((error: Error) => error.name === 'AbortError' || download());
}
