import { UserDataOptions } from './options';
import {
  overlay,
  Reserves,
  reservesInConfig,
  reservesInFlags,
  reservesInSettings,
} from '../../../../readers/nodes/reserves';
import { blockAt } from '../../../../readers/terraform/language/arguments';
import { mask } from '../../../terraform/tokens';

/** What the options have the kubelet reserve. A flag wins over the configuration, and the last flag over an earlier one. */
export function reservesOf({ kubeletConfig, kubeletFlags = [], bottlerocketSettings }: UserDataOptions): Reserves {
  const flagValue = (name: string): string | undefined =>
    mask(
      kubeletFlags
        .filter((flag) => flag.startsWith(`--${name}=`))
        .pop()
        ?.slice(`--${name}=`.length),
    );
  return [
    reservesInConfig(mask(kubeletConfig ?? {})),
    reservesInSettings(blockAt(mask(bottlerocketSettings ?? {}), 'kubernetes')),
    reservesInFlags(flagValue),
  ].reduce(overlay);
}
