import { Rule } from '../../../util/validator';
import * as is from '../../terraform/rules';

/** Which traits of a node the library marks with a `NoSchedule` taint, so that only pods that tolerate them run there. */
export interface TraitTaints {
  /**
   * Taint arm64 nodes with `arm64=true`.
   *
   * @default - on a pool, as on its cluster; on a cluster, true
   */
  readonly arm64?: boolean;

  /**
   * Taint spot nodes with `spot=true`.
   *
   * @default - on a pool, as on its cluster; on a cluster, true
   */
  readonly spot?: boolean;

  /**
   * Taint nodes of burstable instance types with `burstable=true`.
   *
   * @default - on a pool, as on its cluster; on a cluster, true
   */
  readonly burstable?: boolean;

  /**
   * Taint Windows nodes with `os=windows`.
   *
   * @default - on a pool, as on its cluster; on a cluster, true
   */
  readonly windows?: boolean;
}

export const traitTaintsRule: Rule = is.struct<TraitTaints>({
  arm64: is.boolean,
  spot: is.boolean,
  burstable: is.boolean,
  windows: is.boolean,
});
