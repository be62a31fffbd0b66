export * from './links';
export * from './locales';
export * from './words';
