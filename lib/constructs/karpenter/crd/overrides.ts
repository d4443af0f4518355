/** What `nodePoolSpec` and `nodeClassSpec` may hold: the fields of the CRDs that no prop covers. */
import { CUSTOM_FAMILY, NODE_CLASS_NOTES, NODE_POOL_NOTES } from './field-notes';
import { specRule } from './schema-rule';
import { stockFamilyOf } from '../../../readers/karpenter/stock-images';
import { blocksAt } from '../../../readers/terraform/language/arguments';
import { firstProblem } from '../../../util/validator';
import { USER_DATA_FIELDS, UserDataOptions } from '../../eks/nodes/user-data/options';
import { show } from '../../terraform/errors';
import { copyOf, isToken, mask } from '../../terraform/tokens';
import { KarpenterVersion } from '../version';

const UNREGISTERED_TAINT = 'karpenter.sh/unregistered';

/** The two overrides, and the props that they can take the place of. */
interface Overrides extends UserDataOptions {
  readonly nodePoolSpec?: Record<string, unknown>;
  readonly nodeClassSpec?: Record<string, unknown>;
  readonly images?: unknown;
  readonly diskSizeGib?: unknown;
  readonly diskKmsKeyArn?: unknown;
  readonly securityGroupIds?: unknown;
  readonly subnetIds?: unknown;
}

/** The props whose work a field of `nodeClassSpec` takes over. */
const REPLACES: Readonly<Record<string, ReadonlyArray<keyof Overrides>>> = {
  amiSelectorTerms: ['images'],
  blockDeviceMappings: ['diskSizeGib', 'diskKmsKeyArn'],
  securityGroupSelectorTerms: ['securityGroupIds'],
  subnetSelectorTerms: ['subnetIds'],
  userData: Object.keys(USER_DATA_FIELDS) as Array<keyof UserDataOptions>,
};

/** Why the API server would refuse or drop a part of the two overrides, or Karpenter could not use it. */
export function overridesProblem(props: Overrides, version: KarpenterVersion): string | undefined {
  const [nodePoolSpec, nodeClassSpec] = copyOf([props.nodePoolSpec, props.nodeClassSpec]);
  return (
    (nodePoolSpec && specRule('NodePool', NODE_POOL_NOTES, version)(nodePoolSpec, 'nodePoolSpec')) ??
    (nodeClassSpec && nodeClassProblem(nodeClassSpec, props, version))
  );
}

/** Why a prop would have no effect beside a `nodeClassSpec`, which has no undefined members. */
export function replacedPropProblem(spec: object, props: Overrides): string | undefined {
  return firstProblem(Object.keys(REPLACES), (field) => {
    const prop = REPLACES[field].find((name) => props[name] !== undefined);
    return prop && field in spec ? `nodeClassSpec.${field} replaces ${prop}. Give only one.` : undefined;
  });
}

function nodeClassProblem(spec: object, props: Overrides, version: KarpenterVersion): string | undefined {
  return (
    specRule('EC2NodeClass', NODE_CLASS_NOTES, version)(spec, 'nodeClassSpec') ??
    replacedPropProblem(spec, props) ??
    imageFamilyProblem(spec) ??
    stockImageProblem(spec)
  );
}

/** An image ignores the user data of another family. With the family Custom, the user writes all of it. */
function stockImageProblem({ amiFamily, amiSelectorTerms = [] }: Record<string, any>): string | undefined {
  if (amiFamily === CUSTOM_FAMILY || isToken(amiFamily) || isToken(amiSelectorTerms)) {
    return undefined;
  }
  return firstProblem(blocksAt(mask({ amiSelectorTerms }), 'amiSelectorTerms').entries(), ([index, term]) => {
    const family = stockFamilyOf(term) ?? amiFamily;
    return family === amiFamily
      ? undefined
      : `nodeClassSpec.amiSelectorTerms[${index}] selects ${show(term.name ?? term.ssmParameter)}, which is AWS's ${family} image, ` +
          `but amiFamily is ${amiFamily}, so its nodes would get user data that they cannot join with. ` +
          (family.startsWith('Windows')
            ? `Select an image of the ${amiFamily} family.`
            : `Set amiFamily to ${family}, or select an image of the ${amiFamily} family.`);
  });
}

function imageFamilyProblem({ amiFamily, amiSelectorTerms, userData = '' }: Record<string, any>): string | undefined {
  if (amiSelectorTerms && !amiFamily) {
    return 'nodeClassSpec.amiSelectorTerms needs amiFamily, which decides the user data. Add it.';
  }
  if (amiFamily && amiFamily !== CUSTOM_FAMILY && !amiSelectorTerms) {
    return 'nodeClassSpec.amiFamily is for amiSelectorTerms of your own. Otherwise, images decides the family.';
  }
  return amiFamily === CUSTOM_FAMILY && !isToken(userData) && !userData.includes(UNREGISTERED_TAINT)
    ? `With the amiFamily Custom, nodeClassSpec.userData must join the node with the taint ${UNREGISTERED_TAINT}:NoExecute. Add that.`
    : undefined;
}
