import { IConstruct } from 'constructs';
import { dnsLabelProblem } from '../../../kubernetes/syntax';
import { refuse } from '../../terraform/errors';

/** `GpuWorkers` is `gpu-workers`. */
export function poolNameFromId(pool: IConstruct): string {
  return nameFromId(pool, 'pool');
}

export function nameFromId(owner: IConstruct, kind: 'pool' | 'profile'): string {
  const { id } = owner.node;
  const words = id.replace(/([a-z\d])([A-Z])/g, '$1-$2').replace(/([A-Z])([A-Z][a-z])/g, '$1-$2');
  const name = words.toLowerCase().replace(/[\s_.-]+/g, '-');
  const problem = dnsLabelProblem(name);
  return problem ? refuse(owner, `The id "${id}" makes no ${kind} name, since ${problem}. Set ${kind}Name.`) : name;
}
