export * from './class';
export * from './making';
export * from './teachers';
export * from './teaching';
