/** References to container images, as a container runtime reads them. */
import { Field } from './pod-spec-field';
import { unique } from '../util/collections';
import { UNKNOWN } from '../util/unknown';

const DEFAULT_REGISTRY = 'docker.io';
const MAX_NAME_LENGTH = 255;

const HOST = /^([a-z\d]([a-z\d-]*[a-z\d])?(\.[a-z\d]([a-z\d-]*[a-z\d])?)*|\[[a-f\d:]+\])(:\d+)?$/;
const PATH_COMPONENT = /^[a-z\d]+(([._]|__|-+)[a-z\d]+)*$/;
const TAG = /^(:\w[\w.-]{0,127})?$/;
const DIGEST = /^(@(sha256:[a-f\d]{64}|sha512:[a-f\d]{128}))?$/;

/** Istio's injector replaces this when the pod is created. */
const INJECTED = 'auto';

/** Joined, they are the reference again: a tag starts with its colon and a digest with its at sign, or is empty. */
interface ImageParts {
  readonly repository: string;
  readonly tag: string;
  readonly digest: string;
}

/** It takes any text. */
export function splitImage(reference: string): ImageParts {
  const [name] = reference.split('@');
  const colon = name.lastIndexOf(':');
  const repository = colon > name.lastIndexOf('/') ? name.slice(0, colon) : name;
  return { repository, tag: name.slice(repository.length), digest: reference.slice(name.length) };
}

/** Whether the first component of a repository is its registry. */
export function namesRegistry(repository: string): boolean {
  return /^(localhost|[^/]*[.:][^/]*)\//.test(repository);
}

/** Why a kubelet would report `InvalidImageName`. It completes "is not valid:". */
export function imageProblem(reference: string): string | undefined {
  const { repository, tag, digest } = splitImage(reference);
  if (/[${}<>]/.test(reference)) {
    return 'it is a template that nothing has filled in';
  }
  if (repository.length > MAX_NAME_LENGTH) {
    return `its name is longer than ${MAX_NAME_LENGTH} characters`;
  }
  const [host, ...path] = qualified(repository).split('/');
  if (!HOST.test(host)) {
    return 'its registry must be a host name, with a port or without';
  }
  if (!path.every((component) => PATH_COMPONENT.test(component))) {
    return 'each part of its name must be lower-case letters and digits, with only ".", "_" or "-" between them';
  }
  if (!TAG.test(tag)) {
    return 'its tag must be 1 to 128 letters, digits, "_", "." or "-", and cannot start with the last two';
  }
  return DIGEST.test(digest) ? undefined : 'its digest must be "sha256:" and 64 hexadecimal digits';
}

/** The one spelling of a valid reference. Beside a digest, a tag has no effect on what is pulled. */
export function canonicalImage(reference: string): string {
  const { repository, tag, digest } = splitImage(reference);
  return qualified(repository) + (digest || tag || ':latest');
}

/** Each image of a pod spec once, as it is written. It throws `PodSpecError`. */
export function imagesOf(spec: Field): string[] {
  const containers = ['initContainers', 'containers'].flatMap((list) => spec.get(list).items());
  return unique(containers.map((container) => writtenImage(container.get('image').text())));
}

/** `UNKNOWN` where something else fills the image in. */
export function writtenImage(text: string | undefined): string {
  return !text?.trim() || text === INJECTED || text.includes(UNKNOWN) ? UNKNOWN : text;
}

function qualified(repository: string): string {
  const [host, ...path] = (namesRegistry(repository) ? repository : `${DEFAULT_REGISTRY}/${repository}`).split('/');
  const registry = host.toLowerCase().replace(/^index\.docker\.io$/, DEFAULT_REGISTRY);
  return [registry, ...(registry === DEFAULT_REGISTRY && path.length === 1 ? ['library'] : []), ...path].join('/');
}
