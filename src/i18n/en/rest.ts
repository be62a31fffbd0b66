export * from './class';
export * from './offline';
export * from './referee';
export * from './teachers';
export * from './teaching';
