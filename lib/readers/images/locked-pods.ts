/** Gives each pod what the image lock says of its images, and names those of which it says nothing. */
import { LockedImages } from './lock-file';
import { canonicalImage, imageProblem } from '../../kubernetes/image';
import { ClusterModel } from '../../model/cluster';
import { StatedFinding } from '../../model/finding';
import { about, ACKNOWLEDGE, unverifiable, withRemarks } from '../../model/remarks';
import { mustRun, PodModel, podsText, podText, WorkloadModel } from '../../model/workload';
import { unique } from '../../util/collections';
import { show } from '../../util/show';
import { UNKNOWN } from '../../util/unknown';
import { listText } from '../../util/wording';

export interface ImageLock {
  readonly file: string;
  /** Absent until the file has been written. */
  readonly images?: LockedImages;
  /** The command that writes the file. */
  readonly command: string;
}

export function withImageLock(cluster: ClusterModel, lock: ImageLock | undefined): ClusterModel {
  if (!lock) {
    return cluster;
  }
  const { images } = lock;
  if (!images) {
    const headline = `The image lock ${lock.file} does not exist, so no image's platforms are checked.`;
    return withRemarks(cluster, { findings: [{ ...unverifiable(headline, lockingFix(lock)), path: cluster.path }] });
  }
  const workloads = cluster.workloads.map((workload): WorkloadModel => {
    const findings = workload.pods.filter(mustRun).flatMap((pod) => gapsOf(pod, lock));
    return withRemarks({ ...workload, pods: workload.pods.map((pod) => lockedPod(pod, images)) }, { findings });
  });
  return withRemarks({ ...cluster, workloads }, { notes: notesOn(cluster) });
}

function lockedPod(pod: PodModel, locked: LockedImages): PodModel {
  const all = unique((pod.images ?? []).map((image) => (isReference(image) ? canonicalImage(image) : image)));
  const images = all.filter((image) => locked.has(image)).map((image) => ({ image, platforms: locked.get(image)! }));
  const isComplete = images.length === all.length && !pod.hasOtherImages;
  return images.length > 0 ? { ...pod, lock: { images, isComplete } } : pod;
}

function gapsOf(pod: PodModel, lock: ImageLock): StatedFinding[] {
  const { origin, images = [] } = pod;
  const unlocked = unique(images.filter(isReference).map(canonicalImage)).filter((image) => !lock.images!.has(image));
  const invalid = images.filter((image) => image !== UNKNOWN && !isReference(image));
  const findings = [
    unlocked.length > 0 && {
      headline: `${podText(pod)} runs ${listText(unlocked)}, which ${lock.file} does not hold, so its platforms are not known.`,
      fix: lockingFix(lock),
    },
    ...invalid.map((image) => ({
      headline: `${podText(pod)} has the image ${show(image)}, which is not valid: ${imageProblem(image)}.`,
      fix: `correct the image or, if something replaces it before the pod runs, ${ACKNOWLEDGE}.`,
    })),
    images.includes(UNKNOWN) && {
      headline: `${podText(pod)} has an image that is not known before the apply, so its platforms are not checked.`,
      fix: origin
        ? `write the image out, or ${ACKNOWLEDGE}.`
        : `give the image as plain text and, for a chart, run \`cdktf-schedulable describe-chart\` with the same values; or ${ACKNOWLEDGE}.`,
    },
  ];
  return findings.flatMap((finding) => (finding ? about(pod, unverifiable(finding.headline, finding.fix)) : []));
}

function notesOn({ workloads }: ClusterModel): string[] {
  const pods = workloads.flatMap((workload) => workload.pods).filter(mustRun);
  const [unnamed, operated] = [pods.filter(({ images }) => !images), pods.filter((pod) => pod.hasOtherImages)].map(
    podsText,
  );
  return [
    unnamed && `Nothing names the images of these pods, so the image lock does not cover them: ${unnamed}.`,
    operated && `An operator may add containers to these pods, and the image lock does not cover those: ${operated}.`,
  ].filter(Boolean);
}

function lockingFix({ command }: ImageLock): string {
  return `run \`${command}\`, and commit the file.`;
}

function isReference(image: string): boolean {
  return image !== UNKNOWN && !imageProblem(image);
}
