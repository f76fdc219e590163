export { type Step, type StepsOptions, steps } from './steps.ts';
