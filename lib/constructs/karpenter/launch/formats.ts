import { Rule } from '../../../util/validator';
import * as is from '../../terraform/rules';

export const MAX_INT32 = 2 ** 31 - 1;

const QUANTITY = /^(\d+(?:\.\d+)?)([KMGTPE]i|[mkMGTPE])?$/;

export const quantity: Rule = is.matching(QUANTITY, 'a quantity as a string, such as "100", "500m" or "64Gi"');

/** Six digits of hours are within what Go can hold; more would pass the API server and stop the controller. */
const DURATION = String.raw`(\d{1,6}h)?(\d{1,6}m)?(\d{1,9}s)?`;

const inDuration = (pattern: string, wanted: string): Rule =>
  is.all(is.string, is.matching(new RegExp(pattern), wanted));

export const duration: Rule = inDuration(`^${DURATION}$`, 'a duration in h, m and s, such as "1h30m"');

export const durationOrNever: Rule = inDuration(`^(${DURATION}|Never)$`, 'Never, or a duration in h, m and s: "720h"');
