/** Terraform code says what it makes only through a plan. What it appears to make is named, and not checked. */
import { at } from './gaps';
import { Reading } from './reading';
import { blocksIn, TerraformBlock } from './terraform-blocks';
import { Document } from '../../kubernetes/yaml/document';
import { InputRecord } from '../../model/inputs';
import { unverifiable } from '../../model/remarks';
import { groupBy, once } from '../../util/collections';
import { declaresNodes, declaresPods, declaresStorage } from '../terraform/files/hcl';

const FIX =
  'run `terraform plan -out plan.out` and `terraform show -json plan.out` there, and add that output to the inputs. ' +
  'If it is not for this cluster, leave it out with --exclude.';

/** A file of HCL that appears to make nodes, pods or storage. */
export interface TerraformSource {
  readonly file: string;
  readonly folder: string;
  readonly makesNodes: boolean;
  readonly makesPods: boolean;
  readonly makesStorage: boolean;
  readonly blocks: readonly TerraformBlock[];
}

export function terraformSourceOf(file: string, text: string): TerraformSource | undefined {
  const [makesNodes, makesPods, makesStorage] = [declaresNodes(text), declaresPods(text), declaresStorage(text)];
  const folder = file.replace(/\/?[^/]*$/, '') || '.';
  const source = { file, folder, makesNodes, makesPods, makesStorage, blocks: blocksIn(file, text) };
  return makesNodes || makesPods || makesStorage ? source : undefined;
}

/** Listed Nodes are all the nodes that there are, whichever code made them. */
export function readUnplanned(
  terraformSources: readonly TerraformSource[],
  terraform: readonly Document[],
  hasNodes: boolean,
): Reading {
  const planned = once(() => JSON.stringify(terraform.map(({ value }) => value)));
  const isKnown = ({ blocks, makesPods, makesStorage }: TerraformSource): boolean =>
    (hasNodes && !makesPods && !makesStorage) || blocks.some(({ address }) => mentionOf(address).test(planned()));
  const unplanned = terraformSources.filter((source) => !isKnown(source));
  const findings = [...groupBy(unplanned, ({ folder }) => folder)].map(([folder, sources]) => {
    const made = [
      sources.some(({ makesNodes }) => makesNodes) && !hasNodes && 'nodes',
      sources.some(({ makesPods }) => makesPods) && 'pods',
      sources.some(({ makesStorage }) => makesStorage) && 'storage',
    ];
    const headline = `The Terraform code in ${folder} appears to make ${made.filter(Boolean).join(' and ')}, and no plan of it is among the inputs.`;
    return at(`${sources[0].file}:1`, unverifiable(headline, FIX));
  });
  const inputs = terraformSources.map((source): InputRecord =>
    unplanned.includes(source)
      ? { path: source.file, outcome: 'unjudged', detail: 'is Terraform code with no plan' }
      : { path: source.file, outcome: 'skipped', detail: 'is Terraform code, and other inputs show what it makes' },
  );
  const facts = {
    ...(!hasNodes && unplanned.some(({ makesNodes }) => makesNodes) && { allPoolsDeclared: false }),
    ...(unplanned.some(({ makesPods, makesStorage }) => makesPods || makesStorage) && { allWorkloadsDeclared: false }),
  };
  return { findings, inputs, facts };
}

/** A module with no instance is in no address, and only the plan's configuration lists it. */
function mentionOf(address: string): RegExp {
  const [type, name] = address.split('.');
  return new RegExp(`[".]${type}\\.${name}[".[]${type === 'module' ? `|"${name}":\\{"source"` : ''}`);
}
