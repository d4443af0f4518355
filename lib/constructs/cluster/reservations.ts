import { IConstruct } from 'constructs';

export interface Reservation {
  readonly key: string;
  readonly holder: IConstruct;
  /** How a message names it. */
  readonly text: string;
}

/** What a cluster has only once, such as a release's name. A construct that has left the tree holds nothing. */
export class Reservations {
  private readonly byKey = new Map<string, Reservation>();

  public get all(): Reservation[] {
    return [...this.byKey.values()].filter(({ holder }) => isInTree(holder));
  }

  public get(key: string): Reservation | undefined {
    const reservation = this.byKey.get(key);
    return reservation && isInTree(reservation.holder) ? reservation : undefined;
  }

  public add(key: string, holder: IConstruct, text: string = holder.node.path): void {
    this.byKey.set(key, { key, holder, text });
  }
}

/** `tryRemoveChild` notifies nobody, and what it removes keeps its scope and its path. */
export function isInTree(construct: IConstruct): boolean {
  const { scope, id } = construct.node;
  return scope === undefined || (scope.node.tryFindChild(id) === construct && isInTree(scope));
}
