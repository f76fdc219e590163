import { type Board, type Problem, type SearchOptions, solutionsAsync } from '../index.ts';

export interface Page {
  /** Undefined if the problem has no solution. */
  board: Board | undefined;
  index: number;
  /** Known once the search has run out. */
  total: number | undefined;
}

/** A problem's solutions in order, as a book that is written only as far as it is read. */
export class SolutionPages {
  private readonly closing = new AbortController();
  private readonly open: () => AsyncIterator<Board>;
  private source: AsyncIterator<Board> | undefined;
  private boards: Board[] = [];
  private total: number | undefined;
  private index = -1;
  private fetching: Promise<void> | undefined;

  constructor(problem: Problem, options: SearchOptions) {
    this.open = () => solutionsAsync(problem, { ...options, signal: this.closing.signal });
  }

  /** Stops at either end. Turns made while a page is being searched for all land on that page. */
  async turn(by: 1 | -1): Promise<Page> {
    const wanted = Math.max(0, this.index + by);
    if (wanted === this.boards.length && this.total === undefined) {
      this.fetching ??= this.fetch();
      await this.fetching;
    }
    this.index = Math.min(wanted, this.boards.length - 1);
    return { board: this.boards[this.index], index: this.index, total: this.total };
  }

  close(): void {
    this.closing.abort();
  }

  private async fetch(): Promise<void> {
    try {
      this.source ??= this.open();
      const { done, value } = await this.source.next();
      if (done) this.total = this.boards.length;
      else this.boards.push(value);
    } catch (error) {
      // An iterator that has thrown says that it is done, which would pass for the last page. Start anew.
      this.source = undefined;
      this.boards = [];
      this.index = -1;
      throw error;
    } finally {
      this.fetching = undefined;
    }
  }
}
