export * from './bundles';
export type { SectionName } from './catalogs';
export * from './links';
export * from './locales';
export * from './words';
