import { type Problem, type Square, type Step, steps } from '../index.ts';

/** How far back one can always step. A search can run for years, so older events are dropped. */
const KEPT_STEPS = 100_000;

/** The textbook search, playable in both directions. */
export class Tape {
  /** The queens that the search has on the board. */
  readonly queens: Square[] = [];
  /** How many events have been played. */
  position = 0;
  solutions = 0;
  private readonly source: Iterator<Step, undefined>;
  private readonly played: Step[] = [];
  private readonly undone: Step[] = [];

  constructor(problem: Problem) {
    this.source = steps(problem);
  }

  get current(): Step | undefined {
    return this.played.at(-1);
  }

  /** Returns false at the end of the search. */
  forward(): boolean {
    const step = this.undone.pop() ?? this.source.next().value;
    if (!step) return false;
    if (this.played.push(step) > 2 * KEPT_STEPS) this.played.splice(0, KEPT_STEPS);
    this.apply(step, 1);
    return true;
  }

  back(): void {
    const step = this.played.pop();
    if (!step) return;
    this.undone.push(step);
    this.apply(step, -1);
  }

  private apply(step: Step, direction: 1 | -1): void {
    this.position += direction;
    if (step.type === 'solution') this.solutions += direction;
    else if (step.type === (direction === 1 ? 'place' : 'remove')) this.queens.push(step.square);
    else if (step.type !== 'try') this.queens.pop();
  }
}
