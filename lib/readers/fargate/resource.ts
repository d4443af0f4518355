/** Reads `aws_eks_fargate_profile`, whether the library wrote it, the user did, or it comes in a plan. */
import { fargateProfile, WrittenProfile } from './profile';
import { publicSubnetFindings } from './public-subnets';
import { AgentAccount, ProfileSelector } from '../../model/profile';
import { withRemarks } from '../../model/remarks';
import { WorkloadFacts } from '../../model/workload';
import { sortedBy, unique } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { Arguments, blockAt, blocksAt, textAt } from '../terraform/language/arguments';
import { textOf } from '../terraform/language/functions';
import { areSame, masked, withGaps } from '../terraform/language/symbols';
import { Declared, forEachKeyOf, Resource, Surroundings } from '../terraform/resource';
import { EKS_ADDON, FARGATE_PROFILE, POD_IDENTITY_ASSOCIATION } from '../terraform/resource-types';
import { subnetsOf } from '../terraform/subnets';
import { joinFacts } from '../workload-facts';

export function readFargateProfiles({ address, instances }: Resource, surroundings: Surroundings): WorkloadFacts {
  const all = instances.map(({ args, index, isUncounted }) => {
    const ofCluster = (type: string): Array<Declared & { isUncertain: boolean }> =>
      surroundings.allOf(type).flatMap((each) => {
        const isSame = areSame(textOf(each.args.cluster_name), textOf(args.cluster_name));
        return isSame === false ? [] : { ...each, isUncertain: !isSame || Boolean(each.isUncounted) };
      });
    const siblings = unique(ofCluster(FARGATE_PROFILE).map((each) => each.address));
    const facts = fargateProfile({
      ...nameOf(args, address + index),
      selectors: blocksAt(masked(args), 'selector').map(selectorOf),
      subnets: subnetsOf(args.subnet_ids, surroundings),
      isUncertain: isUncounted,
      agentAccounts: [
        ...ofCluster(POD_IDENTITY_ASSOCIATION).map((each) => accountOf(each.args, each)),
        ...ofCluster(EKS_ADDON).flatMap((each) =>
          blocksAt(each.args, 'pod_identity_association').map((block) => accountOf(block, each)),
        ),
      ],
      position: sortedBy(siblings, String).indexOf(address + index),
    });
    return withRemarks(facts, { findings: publicSubnetFindings(args.subnet_ids, surroundings) });
  });
  return joinFacts(all);
}

/** A name that only the apply completes goes by what is known of it, or else by its address. */
function nameOf(args: Arguments, address: string): Pick<WrittenProfile, 'name' | 'isNamePrefix'> {
  const [known, ...gaps] = withGaps(textAt(args, 'fargate_profile_name') ?? UNKNOWN).split(UNKNOWN);
  const key = forEachKeyOf(address) ?? address.split('.').pop()!;
  return gaps.length === 0 ? { name: known } : { name: known.replace(/[-_]$/, '') || key, isNamePrefix: true };
}

function selectorOf(selector: Arguments): ProfileSelector {
  const given = Object.entries(blockAt(selector, 'labels')).filter(([, value]) => value !== null);
  const labels = Object.fromEntries(given.map(([key, value]) => [key, `${value}`]));
  return { namespace: textAt(selector, 'namespace') ?? UNKNOWN, labels };
}

/** An add-on's own association names no namespace. */
function accountOf(block: Arguments, { path, isUncertain }: Pick<AgentAccount, 'path' | 'isUncertain'>): AgentAccount {
  const [namespace = 'kube-system', name = UNKNOWN] = ['namespace', 'service_account'].map((key) =>
    masked(textAt(block, key)),
  );
  return { namespace, name, path, isUncertain };
}
