import { Seat, SeatedPod, Seating } from '../match/seating';

/** The pod's possible seats, without the pools that Terraform creates only after it has waited for the pod. */
export function seatsInTime({ workload, pod, options }: SeatedPod, { cluster }: Seating): readonly Seat[] {
  const own = workload.installation;
  if (!own || !pod.awaited) {
    return options.possible;
  }
  const inTime = options.possible.filter(({ pool: { installation } }) =>
    installation?.stack === own.stack
      ? installation.stage <= own.stage
      : !cluster.stacksBefore.get(installation?.stack ?? '')?.includes(own.stack),
  );
  return inTime.length === options.possible.length ? options.possible : inTime;
}
