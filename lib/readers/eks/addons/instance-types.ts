/** The instance types that add-ons list for their DaemonSets of GPUs and Neuron devices. */
import { INSTANCE_TYPE_LABEL } from '../../../kubernetes/labels';
import { Requirement } from '../../../kubernetes/requirement';

function among(sizesByFamily: Record<string, string>): Requirement {
  const values = Object.entries(sizesByFamily).flatMap(([family, sizes]) =>
    sizes.split(' ').map((size) => `${family}.${size}`),
  );
  return { key: INSTANCE_TYPE_LABEL, operator: 'In', values };
}

const UP_TO_48 = 'xlarge 2xlarge 4xlarge 8xlarge 12xlarge 16xlarge 24xlarge 48xlarge';
const G7_SIZES = '2xlarge 4xlarge 8xlarge 12xlarge 24xlarge 48xlarge';

const NVIDIA = {
  g3: '4xlarge 8xlarge 16xlarge',
  g3s: 'xlarge',
  g4dn: 'xlarge 2xlarge 4xlarge 8xlarge 12xlarge 16xlarge metal',
  g5: UP_TO_48,
  g5g: 'xlarge 2xlarge 4xlarge 8xlarge 16xlarge metal',
  g6: UP_TO_48,
  g6e: UP_TO_48,
  gr6: '4xlarge 8xlarge',
  p2: 'xlarge 8xlarge 16xlarge',
  p3: '2xlarge 8xlarge 16xlarge',
  p3dn: '24xlarge',
  p4d: '24xlarge',
  p4de: '24xlarge',
  p5: '48xlarge',
  p5e: '48xlarge',
  p5en: '48xlarge',
  'p6-b200': '48xlarge',
  'p6-b300': '48xlarge',
  'p6e-gb200': '36xlarge',
};

export const DCGM_EXPORTER_TYPES = among({ ...NVIDIA, g4ad: 'xlarge 2xlarge 4xlarge 8xlarge 16xlarge' });

export const DCGM_SERVER_TYPES = among({
  ...NVIDIA,
  g6f: 'large xlarge 2xlarge 4xlarge',
  g7: G7_SIZES,
  g7e: G7_SIZES,
  gr6f: '4xlarge',
  p5: '4xlarge 48xlarge',
  'p6e-gb300': '36xlarge',
});

export const NEURON_MONITOR_TYPES = among({
  inf1: 'xlarge 2xlarge 6xlarge 24xlarge',
  inf2: 'xlarge 8xlarge 24xlarge 48xlarge',
  trn1: '2xlarge 32xlarge',
  trn1n: '32xlarge',
  trn2: '3xlarge 48xlarge',
  trn2a: '48xlarge',
  trn2n: '48xlarge',
  trn2u: '48xlarge',
});
