import { labelsOf, podsIn } from '../../lib/cli/describe-chart/pods';
import { objectsIn } from '../../lib/cli/describe-chart/renderer';
import { parseYaml } from '../../lib/cli/describe-chart/values';
import { Labels } from '../../lib/kubernetes/labels';
import { podTemplateOf } from '../../lib/kubernetes/pod-template';
import { ChartDescription } from '../../lib/readers/charts/description-format';
import { valueAt } from '../../lib/readers/charts/values-path';

/** A pod as helm rendered it. */
export interface RenderedPod {
  readonly kind: string;
  readonly name: string;
  readonly namespace?: string;
  readonly spec: Record<string, any>;
  readonly labels: Labels;
  readonly replicas: number;
}

/** The pods in the output of `helm template`. The description supplies the labels that an operator would add. */
export function renderedPods(output: string, description: ChartDescription): RenderedPod[] {
  const autoscalers = output
    .split(/^---.*$/m)
    .filter((document) => /^kind: HorizontalPodAutoscaler/m.test(document))
    .map((text) => parseYaml(text));
  const objects = objectsIn(output, []);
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
        labels: (labelsOf(objects, pod) ?? described?.labels ?? {}) as Labels,
        replicas: Number(replicas) * (spec.shards ?? 1),
      };
    }),
  );
}
