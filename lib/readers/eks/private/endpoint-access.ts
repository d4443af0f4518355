/** What follows from where an EKS cluster's endpoint can be reached. */
import { helmReach } from './helm-reach';
import { ClusterNetwork, vpcConfigOf } from './network';
import { nodeReach } from './node-reach';
import { vpcEndpointNotes } from './vpc-endpoints';
import { ClusterModel } from '../../../model/cluster';
import { Remarks, withRemarks } from '../../../model/remarks';
import { textAt } from '../../terraform/language/arguments';

/** The model with the findings and the notes about its endpoint. */
export function withEndpointAccess(model: ClusterModel, network?: ClusterNetwork): ClusterModel {
  if (!network) {
    return model;
  }
  const [{ address }, { findings, notes }] = [network, remarksOn(network, model)];
  const placed = findings?.map((finding) => ({ ...finding, path: address ?? model.path, address }));
  return withRemarks(model, { findings: placed, notes });
}

/** The defaults are the provider's. A token decides nothing. */
function remarksOn(network: ClusterNetwork, model: ClusterModel): Remarks {
  const config = vpcConfigOf(network);
  if (textAt(config, 'endpoint_public_access') === 'false') {
    const { findings, notes = [] } = helmReach(network);
    return { findings, notes: [...notes, ...vpcEndpointNotes(network, model)] };
  }
  return (textAt(config, 'endpoint_private_access') ?? 'false') === 'false' ? nodeReach(network) : {};
}
