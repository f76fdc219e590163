import { type Probe, timeCall } from '../../src/bench/time-call.ts';
import { CALLS } from './calls.ts';

Object.assign(globalThis, { timeProbe: (probe: Probe) => timeCall(CALLS, probe) });
