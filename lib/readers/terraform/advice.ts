/** What to tell the user about a resource. An app has constructs and props to offer, and a file only its own fields. */
import { StatedFinding } from '../../model/finding';
import { ACKNOWLEDGE, Remarks, unverifiable } from '../../model/remarks';

export interface Advice {
  /** The fix for a release whose chart is not described. */
  readonly unseenRelease: string;
  /** The fix for an add-on that is not known, given the construct that could install it. */
  readonly unseenAddon: (construct: string) => string;
  readonly hiddenManifest: StatedFinding;
  /** What is said of a resource that launches nodes which are not modelled. */
  readonly unseenNodes: Remarks;
}

export const APP_ADVICE: Advice = {
  unseenRelease:
    'run `cdktf-schedulable describe-chart`, and hand the file and this release to an ExistingRelease. ' +
    'A HelmAddon in its place would also give the pods their tolerations.',
  unseenAddon: (construct) => `install it with ${construct} that lists them in \`pods\`, or ${ACKNOWLEDGE}.`,
  hiddenManifest: unverifiable(
    'What it sends is known only at apply, so any pods in it are not checked.',
    'give it the manifest as plain data, with tokens for single values only. Read a file in your program, not with ' +
      `\`Fn.file\`. If it holds no pod, ${ACKNOWLEDGE}.`,
  ),
  unseenNodes: {
    notes: ['It launches nodes that the check does not model. So `allPoolsDeclared` does not hold for the cluster.'],
  },
};

export const FILE_ADVICE: Advice = {
  unseenRelease:
    'run `cdktf-schedulable describe-chart` on the chart, and add the file that it writes to the inputs. ' +
    `If the chart has no pods, ${ACKNOWLEDGE}.`,
  unseenAddon: () => `add its pods to the inputs, as \`kubectl get -o yaml\` prints them, and ${ACKNOWLEDGE}.`,
  hiddenManifest: unverifiable(
    'What it sends is sensitive or known only at apply, so any pods in it are not checked.',
    'keep secrets and values that only the apply knows to single fields of the manifest, or add the manifest itself ' +
      `to the inputs. If it holds no pod, ${ACKNOWLEDGE}.`,
  ),
  unseenNodes: {
    findings: [
      unverifiable(
        'It launches nodes that the check does not model, so a pod that fits no other pool is only a warning.',
        `add those nodes to the inputs, as \`kubectl get nodes -o yaml\` prints them, or ${ACKNOWLEDGE}.`,
      ),
    ],
  },
};
