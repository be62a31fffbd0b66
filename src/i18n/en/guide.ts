export * from './article';
export * from './card';
export * from './questions';
