import { TerraformResource } from 'cdktf';
import { MetadataParts } from './user-data/metadata';
import { Architecture } from '../../../kubernetes/architecture';
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { PoolFacts } from '../../../model/pool';
import { HIDDEN_USER_DATA } from '../../../readers/nodes/kubelet-flags';
import { KUBELET_FLAGS_KEY, OkePoolContext, readOkeNodePool } from '../../../readers/oke/node-pool';
import { readStartUp, StartUp } from '../../../readers/oke/start-up';
import { Arguments, blockAt, textAt } from '../../../readers/terraform/language/arguments';
import { withGaps } from '../../../readers/terraform/language/symbols';
import { UNKNOWN } from '../../../util/unknown';
import { Configuration } from '../../terraform/configuration';
import { argumentsOf, identityOf, plainArguments } from '../../terraform/deployed';
import { isToken, replaceTokens } from '../../terraform/tokens';

/**
 * Returns what reads a pool back as it will be deployed. Call it before the user can change the resource.
 *
 * `parts` has the text behind its metadata, where one token in a flag would hide the taints beside it.
 */
export function readerFor(
  pool: TerraformResource,
  parts: MetadataParts,
  context: OkePoolContext,
): (configuration: Configuration) => PoolFacts {
  const { node_metadata: metadata, node_source_details: source } = argumentsOf(pool);
  const written = metadata[KUBELET_FLAGS_KEY];
  const [flags, stated] = [parts.kubeletFlags, parts.statedFlags].map((text) => replaceTokens(text, () => UNKNOWN));
  return (configuration) => {
    const deployed = argumentsOf(pool);
    const isAsWritten = !isToken(deployed.node_metadata) && deployed.node_metadata?.[KUBELET_FLAGS_KEY] === written;
    const hasOwnScript = deployed.node_metadata?.user_data === metadata.user_data;
    const startUp = hasOwnScript ? undefined : overriddenStartUp(pool, configuration);
    const given = startUp ? withGaps(startUp.flags) : isAsWritten ? flags : undefined;
    const asDeployed = plainArguments(deployed);
    const statedFlags = isAsWritten ? stated : (textAt(blockAt(asDeployed, 'node_metadata'), KUBELET_FLAGS_KEY) ?? '');
    const plain: Arguments = {
      ...asDeployed,
      ...(given !== undefined && { node_metadata: { [KUBELET_FLAGS_KEY]: given } }),
    };
    const placements: unknown = deployed.node_config_details?.placement_configs;
    const domains = Array.isArray(placements)
      ? placements.map(({ availability_domain: name }) =>
          typeof name === 'string' ? identityOf(name, pool.cdktfStack) : UNKNOWN,
        )
      : undefined;
    const hasOwnImage = deployed.node_source_details?.image_id === source.image_id;
    const isStock = context.isStock && hasOwnScript && hasOwnImage;
    const facts = readOkeNodePool(plain, { ...context, domains, isStock, statedFlags, labels: startUp?.labels });
    const mismatches = hasOwnImage ? imageMismatches(facts, plain.node_shape, context.architecture) : [];
    return {
      ...facts,
      findings: [...mismatches, ...(facts.findings ?? [])],
      notes: [...(startUp?.isHidden ? [HIDDEN_USER_DATA] : []), ...(facts.notes ?? [])],
    };
  };
}

function overriddenStartUp(pool: TerraformResource, configuration: Configuration): StartUp {
  return readStartUp(blockAt(configuration.argumentsOf(configuration.blockOf(pool)), 'node_metadata'));
}

function imageMismatches(
  { templates: [{ architecture }], size }: PoolFacts,
  shape: unknown,
  ofImage?: Architecture,
): StatedFinding[] {
  const finding = {
    code: FindingCode.ARCHITECTURE_MISMATCH,
    severity: Severity.ERROR,
    headline: `An override sets node_shape to ${shape}, which is ${architecture}, but its image is for ${ofImage}.`,
    fix: 'drop the override, and set the prop `shape`.',
  };
  return architecture === ofImage || size === 0 ? [] : [finding];
}
