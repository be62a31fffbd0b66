export * from './game';
export * from './taps';
export * from './link';
