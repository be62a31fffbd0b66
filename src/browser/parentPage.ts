/** All that an embed tells the page around it. That page may be anyone's, so there is never a name. */
type News =
  | { readonly type: 'last-stone:ready' }
  | { readonly type: 'last-stone:result'; readonly solved: number; readonly total: number };

export const isFramed = (): boolean => window !== window.top;

export const tellParent = (news: News): void => void (isFramed() && window.parent.postMessage(news, '*'));
