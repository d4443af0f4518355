import { element } from './elements';

/** Says how much of a list is shown, and shows more on demand. No list is laid out whole unless the reader asks. */
export class Pager {
  public readonly footer: HTMLElement;

  private readonly status = element('span', { className: 'muted', role: 'status' });
  private readonly more = element('button', { type: 'button' }, 'Show more');
  private limit: number;
  private matching = 0;

  /** @param show Shows so many of the items that match, and returns their elements. */
  constructor(
    private readonly total: number,
    private readonly pageSize: number,
    private readonly show: (limit: number) => readonly HTMLElement[],
  ) {
    this.limit = pageSize;
    this.footer = element('p', { className: 'pager' }, this.status, this.more);
    this.more.addEventListener('click', () => {
      const next = this.limit;
      this.limit *= 3;
      // The keyboard goes on where the reader left off, and not behind what was added.
      Object.assign(this.update()[next], { tabIndex: -1 }).focus();
    });
  }

  public reset(matching: number): void {
    this.matching = matching;
    this.limit = this.pageSize;
    this.update();
  }

  private update(): readonly HTMLElement[] {
    const { limit, matching, total } = this;
    const shown = this.show(limit);
    const clauses = [
      matching < total && `${matching} of ${total} match.`,
      limit < matching && `Showing the first ${limit} of ${matching}.`,
    ];
    this.status.textContent = clauses.filter(Boolean).join(' ');
    this.more.hidden = limit >= matching;
    return shown;
  }
}
