export * from './card';
export * from './class';
export * from './offline';
export * from './questions';
export * from './referee';
export * from './teachers';
export * from './teaching';
