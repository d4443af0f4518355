/**
 * Rewrites data/karpenter-schema.json from the CRDs of the Karpenter that the library pins.
 *
 * It reads them from the folder KARPENTER_CRDS_DIR, which must hold that version's. Without the variable it pulls
 * their chart with the helm in .tools/.
 */
import * as fs from 'node:fs';
import { schemaText } from './karpenter-schema';
import { SCHEMA_FILE } from '../lib/readers/karpenter/schema';
import { packageFile } from '../lib/util/package-file';
import { karpenterCrds, pinnedCrdChart } from '../test/real/karpenter/crds';
import { cleanUp } from '../test/real/support/cleanup';

async function generate(): Promise<void> {
  const chart = pinnedCrdChart();
  fs.writeFileSync(packageFile(SCHEMA_FILE), schemaText(await karpenterCrds(chart), chart.version));
  console.log(`Wrote the fields of Karpenter ${chart.version} to ${SCHEMA_FILE}.`);
}

generate()
  .catch((error) => {
    console.error((error as Error).message);
    process.exitCode = 1;
  })
  .finally(cleanUp);
