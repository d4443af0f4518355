import { IConstruct } from 'constructs';
import { ValuesPath } from '../../../readers/charts/description/description-format';
import { valueAtPath } from '../../../readers/charts/values/masked-values';
import { joinPath, splitPath, valueAt } from '../../../readers/charts/values/values-path';
import { isPlainObject } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';
import { refuse, show } from '../../terraform/errors';
import { UserValues, ValueLayers, Values } from '../user-values';

/** What the user's own values say, for the entries whose defaults or pods depend on them. */
export class GivenValues {
  public readonly masked: unknown;
  private readonly values: UserValues;

  constructor(
    private readonly owner: IConstruct,
    { values, valuesYaml }: ValueLayers,
  ) {
    this.values = new UserValues(owner, { values, valuesYaml });
    this.masked = this.values.masked;
  }

  /** `UNKNOWN` if a token hides the value, and undefined if it is null or not set. */
  public at(path: ValuesPath): unknown {
    return valueAtPath(this.masked, path) ?? undefined;
  }

  /** Whether the value is certainly there. It may be a token, but no token hides it. */
  public isSet(path: ValuesPath): boolean {
    return Boolean(valueAt(this.masked, path));
  }

  /** A value that decides which resources there are. `decides` completes "which decides". */
  public known(path: ValuesPath, decides: string): unknown {
    if (this.at(path) === UNKNOWN) {
      refuse(this.owner, `A token hides the value ${path}, which decides ${decides}. Give it plainly, in values.`);
    }
    return this.at(path);
  }

  /** A name as the chart will see it. It may be a token. */
  public text(path: ValuesPath, byDefault: string): string {
    return this.values.liveText(splitPath(path), byDefault);
  }

  /** A copy of a chart's values.yaml has blanks, which would erase the names and ids that the library fills in. */
  public refuseBlanks(defaults: Values = {}, parents: readonly string[] = []): void {
    for (const [key, byDefault] of Object.entries(defaults)) {
      const path = joinPath([...parents, key]);
      const value = valueAtPath(this.masked, path);
      if (typeof byDefault === 'string' && (value === null || value === '')) {
        refuse(this.owner, `The value ${path} is ${show(value)}, which erases what the library sets there. Remove it.`);
      }
      if (isPlainObject(byDefault)) {
        this.refuseBlanks(byDefault, [...parents, key]);
      }
    }
  }
}
