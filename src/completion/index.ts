export { hints } from './hints.ts';
export { symmetries } from './symmetries.ts';
