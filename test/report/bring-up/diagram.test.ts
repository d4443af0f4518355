import { Cluster } from 'cdktf-schedulable';
import { check } from '../../../lib/check/check';
import { boxText, diagramOf } from '../../../lib/report/bring-up/diagram';
import { stepsOf } from '../../../lib/report/bring-up/events';
import { mermaidDiagram } from '../../../lib/report/formats/mermaid';
import { examples } from '../../support/examples';
import { hostile } from '../clusters';

type Edge = readonly [number, number];

function leadsTo(edges: readonly Edge[], start: number, end: number): boolean {
  const reached = new Set([start]);
  reached.forEach((box) => edges.forEach(([from, to]) => from === box && reached.add(to)));
  return reached.has(end);
}

test('the diagram of the main example has no edge that others imply, and still has every wait', () => {
  const { app } = examples.find(({ name }) => name === 'eks')!.synth();
  const [{ replay }] = check(
    app.node
      .findAll()
      .find((each) => each instanceof Cluster)!
      ._model(),
  ).phases;
  const edges = [...mermaidDiagram(replay).matchAll(/n(\d+) --> n(\d+)/g)].map(([, from, to]): Edge => [+from, +to]);
  const [events, causes] = [stepsOf(replay).flat(), replay.causes()];
  const keys = diagramOf(events, causes, boxText).map(({ key }) => key);
  const waits = events.flatMap((event) =>
    causes.get(event)!.map((cause): Edge => [keys.indexOf(boxText(cause)), keys.indexOf(boxText(event))]),
  );
  const without = (edge: Edge) => edges.filter((other) => other !== edge);

  expect(edges.length).toBeLessThan(new Set(waits.map(String)).size);
  expect(edges.filter((edge) => leadsTo(without(edge), ...edge))).toEqual([]);
  expect(waits.filter((wait) => !leadsTo(edges, ...wait))).toEqual([]);
});

test("users' text cannot end a label, or be markup in it", () => {
  const [, ...lines] = mermaidDiagram(hostile().phases[0].replay).split('\n  ');
  expect(lines.filter((line) => !/^n\d+( --> n\d+|\["([\w ./:(),=-]|#\d+;)+"\])$/.test(line))).toEqual([]);
  expect(lines[0]).toContain('#60;/script#62;');
});
