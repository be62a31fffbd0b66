export * from './game';
export * from './taps';
