import { ManifestError } from '../../kubernetes/yaml/document';
import { StatedFinding } from '../../model/finding';
import { InputRecord } from '../../model/inputs';
import { unreadable, unverifiable } from '../../model/remarks';
import { CORRECT_OR_EXCLUDE } from '../inputs/reading';
import { KubernetesObject } from '../manifests/objects';

/** What became of the objects that describe nodes. */
export class Ledger {
  public readonly findings: Array<StatedFinding & { readonly path: string }> = [];
  public readonly inputs: InputRecord[] = [];
  public readonly notes: string[] = [];
  /** The cluster may have nodes that no pool describes. */
  public hidesPools = false;

  /** What `read` makes of each object. One for which it throws `ManifestError` is listed, and left out. */
  public readEach<T>(objects: readonly KubernetesObject[], read: (object: KubernetesObject) => T): T[] {
    return objects.flatMap((object) => {
      try {
        return [read(object)];
      } catch (error) {
        if (!(error instanceof ManifestError)) {
          throw error;
        }
        this.refuse(object, error.place, error.problem, CORRECT_OR_EXCLUDE);
        return [];
      }
    });
  }

  public refuse(object: KubernetesObject, origin: string, headline: string, fix: string): void {
    this.leaveOut(object, origin, unreadable(headline, fix), 'cannot be read');
  }

  /** For an object whose nodes the check cannot see. */
  public giveUp(object: KubernetesObject, headline: string, fix: string): void {
    this.leaveOut(object, object.placeOf(), unverifiable(headline, fix), 'is not read');
  }

  /** For a sign of nodes that no pool describes. */
  public hide(sign: string): void {
    this.notes.push(`${sign} So a pod that fits no pool gets a warning and no error.`);
    this.hidesPools = true;
  }

  public skip(object: KubernetesObject, why: string): void {
    this.inputs.push({ path: object.placeOf(), outcome: 'skipped', detail: `${object.kind} ${object.name} ${why}` });
  }

  private leaveOut(object: KubernetesObject, origin: string, finding: StatedFinding, why: string): void {
    const { kind, name } = object;
    this.findings.push({ ...finding, path: pathOf(object), subject: { kind, name, origin } });
    this.inputs.push({ path: object.placeOf(), outcome: 'unjudged', detail: `${kind} ${name} ${why}` });
    this.hidesPools = true;
  }
}

export function pathOf({ kind, name }: KubernetesObject): string {
  return `${kind}/${name}`;
}
