import { reasonText } from './obstacles';
import { Vocabulary } from './vocabulary';
import { VolumeCause } from '../../check/cause';
import { ClaimFault } from '../../check/volumes/binding';
import { Explanation } from '../../model/finding';
import { podText } from '../../model/workload';
import { UNKNOWN } from '../../util/unknown';
import { listText, table } from '../../util/wording';

export function explainVolume(cause: VolumeCause, words: Vocabulary): Explanation {
  const pod = podText(cause.pod);
  switch (cause.kind) {
    case 'claim-unbound': {
      const [problem, fix] = faultWords(cause.fault, words);
      return {
        headline: `${pod} mounts ${cause.claim === UNKNOWN ? 'a claim' : `the claim ${cause.claim}`}, ${problem}.`,
        fix: `${fix}.`,
      };
    }
    case 'volume-elsewhere':
      return {
        headline: `${pod} ${cause.certain ? 'cannot' : 'may not be able to'} run where the volume of ${listText(cause.claims)} is.`,
        details: table(cause.pools, ({ pool, obstacles }) => [
          pool.name,
          reasonText(obstacles, cause.pod, pool, words),
        ]),
        fix: cause.certain
          ? 'give the pod a pool where the volume is, or restore the volume where the pod can run.'
          : `${words.declareZones}, or ${words.acknowledge}.`,
      };
    case 'driver-elsewhere':
      return {
        headline: `${pod} mounts the claim ${cause.claim}, whose driver ${cause.driver} runs on none of its pools.`,
        details: [`Its pools: ${listText(cause.pools.map(({ name }) => name))}.`],
        fix: cause.builtIn
          ? `${useBuiltIn(cause.builtIn)}.`
          : "let the driver's DaemonSet select and tolerate those nodes.",
      };
    case 'driver-lacking':
      return {
        headline: `${pod} mounts the claim ${cause.claim}, and can land on a node that lacks its driver ${cause.driver}.`,
        details: [
          `The scheduler does not know that the driver is not on ${listText(cause.pools.map(({ name }) => `pool ${name}`))}.`,
        ],
        fix: cause.builtIn
          ? `keep the pod off those nodes, or ${useBuiltIn(cause.builtIn)}.`
          : "keep the pod off those nodes, with its StorageClass's allowedTopologies or with a node selector.",
      };
    case 'claim-shared': {
      const users = `${cause.count} pods mount the claim ${cause.claim}`;
      return {
        headline:
          cause.by === 'pod'
            ? `${users}, and ReadWriteOncePod admits one.`
            : `${users}, whose volume can be attached to one node at a time.`,
        details: [
          `They are of ${listText(cause.users.map(podText))}.`,
          ...(cause.by === 'node'
            ? ['The scheduler does not keep them together, and the others fail with "Multi-Attach error".']
            : []),
        ],
        fix: 'give each pod its own claim, as a StatefulSet does, or use a ReadWriteMany volume.',
      };
    }
  }
}

function useBuiltIn(driver: string): string {
  return `use a StorageClass of ${driver}, on the nodes that have that driver built in`;
}

function faultWords(fault: ClaimFault, words: Vocabulary): [problem: string, fix: string] {
  switch (fault.kind) {
    case 'unknown':
      return [
        `and ${words.unknownValue} decides its name, its class or its volume`,
        `give plain values, or ${words.acknowledge}`,
      ];
    case 'no-claim':
      return ['which is not declared', `correct the name and the namespace, or ${words.addManifest}`];
    case 'no-volume':
      return [
        `whose PersistentVolume ${fault.name} is not declared`,
        `correct its volumeName, or ${words.addManifest}`,
      ];
    case 'no-default-class':
      return [
        'which names no StorageClass, and no default one is declared',
        `give it a storageClassName, or make a class the default and ${words.addManifest}`,
      ];
    case 'no-class':
      return [
        `whose StorageClass ${fault.name} is not declared`,
        `correct its storageClassName, or create the class and ${words.addManifest}`,
      ];
    case 'no-free-volume':
      return [
        `for which nothing provisions a volume, and no free PersistentVolume ${fault.className ? `of class ${fault.className}` : 'without a class'} suits it`,
        'declare one with enough capacity and its access modes, where the pod can run',
      ];
    case 'no-driver':
      return [
        `whose ${fault.className === undefined ? 'volume' : `StorageClass ${fault.className}`} needs the driver ${fault.driver}, which is not declared`,
        `${fault.builtIn ? `${useBuiltIn(fault.builtIn)}. For other nodes, ` : ''}${words.addDriver(fault.driver)}`,
      ];
    case 'block-volume':
      return [
        `which is ReadWriteMany, but StorageClass ${fault.className} makes block volumes with ${fault.driver}`,
        'make it ReadWriteOnce, or use the class of a shared file system',
      ];
  }
}
