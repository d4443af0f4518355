/** How EC2 instances are bought. */
export enum CapacityType {
  /** At the list price, for as long as they are wanted. */
  ON_DEMAND = 'on-demand',
  /** Spare capacity at a discount, which EC2 can take back at two minutes' notice. */
  SPOT = 'spot',
  /** In a Capacity Block for ML, which is reserved and paid for ahead. Only for an `ArchAwareNodePool`. */
  CAPACITY_BLOCK = 'capacity-block',
}
