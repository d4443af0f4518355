import { App } from 'cdktf';
import { IConstruct } from 'constructs';
import { LockFileError, readLock } from '../../readers/images/lock-file';
import { ImageLock } from '../../readers/images/locked-pods';
import { nameOf } from '../../readers/manifests/files';
import { Rule } from '../../util/validator';
import { refusing } from '../terraform/errors';
import * as is from '../terraform/rules';
import { shellWord } from '../terraform/text';

export const imageLockFileRule: Rule = is.resolved(is.string);

/** Reads a cluster's `imageLockFile`. A file that does not exist is no error: it is written from what synth finds. */
export function imageLockOf(cluster: IConstruct, file: string | undefined): ImageLock | undefined {
  if (file === undefined) {
    return undefined;
  }
  const [outdir, output] = [App.of(cluster).outdir, file].map(nameOf).map(quoted);
  const command = `npx cdktf-schedulable lock-images ${outdir} --output ${output}`;
  return { file: nameOf(file), images: refusing(cluster, LockFileError, () => readLock(file)), command };
}

function quoted(name: string): string {
  return /^[\w./-]+$/.test(name) ? name : shellWord(name);
}
