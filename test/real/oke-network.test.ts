/** Real Terraform and the real OCI provider's schema. OCI itself is a mock provider. */
import { TerraformVariable } from 'cdktf';
import { OciProvider, OkeNetwork } from 'cdktf-schedulable';
import { Workspace } from './support/terraform';
import { configOf, newStack } from '../support/synth';

const NAME = 'a "${b}" %{c} \\';
const compartmentId = 'ocid1.compartment.oc1..example';

test('Terraform divides a range as synth does, keeps text as text, and refuses to move the subnets', async () => {
  const stack = newStack();
  new OciProvider(stack, 'Oci');
  const cidr = new TerraformVariable(stack, 'cidr', { default: '172.20.0.0/20' }).stringValue;
  const clients = new TerraformVariable(stack, 'clients', { type: 'set(string)', default: ['1.2.3.4/32'] }).listValue;
  new OkeNetwork(stack, 'Net', { compartmentId, cidr, endpointAccessCidrs: clients, networkName: NAME });

  const workspace = await Workspace.create(configOf(stack));
  const services = [{ id: 'ocid1.service.oc1.phx.all', cidr_block: 'all-phx-services-in-oracle-services-network' }];
  const lookup = `data.oci_core_services.${Object.keys(workspace.config.data.oci_core_services)}`;
  const events = await workspace.test(
    `mock_provider "oci" {
      mock_data "oci_core_services" {
        defaults = { services = ${JSON.stringify(services)} }
      }
    }
    run "no_services" {
      command = plan
      override_data {
        target = ${lookup}
        values = { services = [] }
      }
      expect_failures = [${lookup}]
    }
    run "create" {}
    run "more_clients" {
      command = plan
      variables { clients = ["1.2.3.4/32", "5.6.7.0/24"] }
    }
    run "another_range" {
      command = plan
      variables { cidr = "172.21.0.0/20" }
      expect_failures = [${Object.keys(workspace.config.resource.terraform_data)
        .filter((name) => name.includes('Record'))
        .map((name) => `terraform_data.${name}`)}]
    }`,
    '-verbose',
  );

  const changes: any[] = events.find((event) => event.type === 'test_plan' && event['@testrun'] === 'more_clients')!
    .test_plan.resource_changes;
  const planned = (wanted: string) => changes.filter(({ type }) => type === wanted).map(({ change }) => change.after);
  const twin = new OkeNetwork(newStack(), 'Net', { compartmentId, cidr: '172.20.0.0/20' });
  expect(planned('oci_core_subnet').map((subnet) => subnet.cidr_block)).toEqual(
    [twin.endpoint, twin.loadBalancers!, twin.pods!, twin.workers].map((subnet) => subnet.cidr),
  );
  expect(planned('oci_core_nat_gateway')[0].display_name).toBe(`${NAME}-nat`);
  const changed = changes.filter(({ change }) => change.actions[0] !== 'no-op').map(({ change }) => change.after);
  expect(changed).toMatchObject([{ direction: 'INGRESS', source: '5.6.7.0/24' }]);
});
