import { labelsOf, podsIn } from '../../lib/cli/describe-chart/rendering/pods';
import { objectsIn } from '../../lib/cli/describe-chart/rendering/renderer';
import { parseYaml } from '../../lib/cli/describe-chart/values';
import { Labels } from '../../lib/kubernetes/labels';
import { podTemplateOf } from '../../lib/kubernetes/pod-template';
import { ClusterObject } from '../../lib/model/objects';
import { ChartDescription } from '../../lib/readers/charts/description/description-format';
import { valueAt } from '../../lib/readers/charts/values/values-path';
import { readObject } from '../../lib/readers/objects';

const NO_OUTLINE = { podSites: [], writesOne: () => false };

/** A pod as helm rendered it. */
export interface RenderedPod {
  readonly kind: string;
  readonly name: string;
  readonly namespace?: string;
  readonly spec: Record<string, any>;
  readonly labels: Labels;
  readonly replicas: number;
  readonly manifest: unknown;
}

/** The budgets, claims, classes and autoscalers in the output of `helm template`. */
export function renderedObjects(output: string, namespace?: string): ClusterObject[] {
  return [...objectsIn(output, NO_OUTLINE).others.values()].flatMap(
    ({ kind, name, manifest }) =>
      readObject({ apiVersion: `${manifest.apiVersion}`, kind, name, namespace }, manifest) ?? [],
  );
}

/** The pods in the output of `helm template`. The description supplies the labels that an operator would add. */
export function renderedPods(output: string, description: ChartDescription): RenderedPod[] {
  const autoscalers = output
    .split(/^---.*$/m)
    .filter((document) => /^kind: HorizontalPodAutoscaler/m.test(document))
    .map((text) => parseYaml(text));
  const { objects } = objectsIn(output, NO_OUTLINE);
  return [...objects.values()].flatMap((object) =>
    podsIn(object).map((pod) => {
      const { kind, name, manifest } = object;
      const spec = valueAt(manifest, pod.specPath.join('.')) as Record<string, any>;
      const autoscaler = autoscalers.find((each) => valueAt(each, 'spec.scaleTargetRef.name') === name);
      const replicas = valueAt(autoscaler, 'spec.minReplicas') ?? (podTemplateOf(manifest) ?? spec).replicas ?? 1;
      const described = description.pods.find((each) => each.kind === kind && each.name === name);
      return {
        kind,
        name,
        namespace: valueAt(manifest, 'metadata.namespace') as string | undefined,
        spec,
        manifest,
        labels: (labelsOf(objects, pod) ?? described?.labels ?? {}) as Labels,
        replicas: Number(replicas) * (spec.shards ?? 1),
      };
    }),
  );
}
