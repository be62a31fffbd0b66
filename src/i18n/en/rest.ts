export * from './analysis';
export * from './class';
export * from './making';
export * from './offline';
export * from './teachers';
export * from './teaching';
