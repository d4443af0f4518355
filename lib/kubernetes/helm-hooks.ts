import { fieldAt } from './pod-template';

/** The Helm hooks that an object belongs to. Undefined if it is no hook. */
export function hooksOf(object: unknown): string[] | undefined {
  return `${fieldAt(object, ['metadata', 'annotations', 'helm.sh/hook']) ?? ''}`.match(/[\w-]+/g) ?? undefined;
}

/** Whether only `helm test` runs it. */
export function isHelmTest(hooks: readonly string[] = []): boolean {
  return hooks.length > 0 && hooks.every((hook) => hook.startsWith('test'));
}
