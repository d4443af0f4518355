import { Found } from './found';
import { STACK } from './kinds';
import { FARGATE_PROFILE } from '../resource-types';

/** Returns what gives, for a new resource, the addresses of the new profiles of its document that it does not wait for. */
export function unawaitedProfilesAmong(members: readonly Found[]): (found: Found) => string[] | undefined {
  const profiles = members.filter((each) => each.type === FARGATE_PROFILE && isNew(each));
  return (found) =>
    profiles.length > 0 && isNew(found)
      ? profiles.flatMap(({ file, address }) =>
          file !== found.file || found.waitsFor().includes(address) ? [] : address,
        )
      : undefined;
}

/** A stack does not show what exists already. */
function isNew({ kind, isCreated }: Found): boolean {
  return kind === STACK || Boolean(isCreated);
}
