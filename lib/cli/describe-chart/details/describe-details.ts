/** Finds what a chart's pods need of a node, the objects that affect them, and the values that change either. */
import { detailMarkers } from './detail-markers';
import { ChartDetails, Plan, Rendered, Survey } from './survey';
import { DETAIL_WORDS } from './trials';
import { cached, sortedBy, unique } from '../../../util/collections';
import { Component } from '../components/pod-set';
import { Described, Group } from '../placement/describe-pods';
import { Subject } from '../subject';
import { merged, Values } from '../values';

/** Each template is studied apart. The objects that make no pods are studied with the given values. */
export async function describeDetails(
  subject: Subject,
  given: Rendered,
  groups: readonly Group[],
  described: readonly Described[],
  components: readonly Component[],
): Promise<ChartDetails> {
  const { chart, outline, numbers } = subject;
  const ofOthers = outline.otherSites();
  const sites = outline.guardsOf(DETAIL_WORDS);
  const plans = new Map<Values, Pick<Plan, 'markers' | 'guards'>>();
  const [refused, needs] = [new Set<string>(), unique(groups.map(({ values }) => values))];
  const survey = (group: Group, hasOthers: boolean): Promise<ChartDetails> => {
    const { values } = group;
    const plan = cached(plans, values, () => {
      const markers = detailMarkers(outline, numbers, merged(chart.defaults, values));
      const sources = groups.filter((each) => each.values === values).map(({ source }) => source);
      const guarded = [
        ...sites.filter(({ source }) => sources.includes(source)),
        ...(values === given.values ? ofOthers : []),
      ];
      return { markers, guards: guarded };
    });
    const members = described.filter(({ pod }) => group.objectIds.includes(pod.objectId));
    return new Survey(subject, group, { ...plan, refused, needs, hasOthers }).run(members, components);
  };
  const isGiven = ({ values }: Group): boolean => values === given.values;
  const podless = unique([...ofOthers, ...given.render.others!.values()].map(({ source }) => source))
    .filter((source) => !groups.some((group) => isGiven(group) && group.source === source))
    .map((source) => ({ source, values: given.values, objectIds: [] }));
  const found = await Promise.all([...groups, ...podless].map((group) => survey(group, isGiven(group))));
  return {
    pods: new Map(found.flatMap(({ pods }) => [...pods])),
    objects: sortedBy(
      found.flatMap(({ objects }) => objects),
      ({ name, kind }) => `${name} ${kind}`,
    ),
  };
}
