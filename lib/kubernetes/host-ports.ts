import { Field } from './pod-spec-field';
import { fieldAt } from './pod-template';
import { containersOf } from './resources';
import { UNKNOWN } from '../util/unknown';

/** Addresses are compared as text, so `::` is no wildcard. */
export const ANY_ADDRESS = '0.0.0.0';

/** A port of the node that a pod claims. */
export interface HostPort {
  readonly port: number;
  readonly protocol: string;
  readonly address: string;
}

/** Those that the pod certainly claims. It throws `PodSpecError`. */
export function readHostPorts(spec: Field): HostPort[] {
  const isOnHost = spec.get('hostNetwork').value === true;
  const running = containersOf(spec).filter(({ kind }) => kind !== 'init');
  return running
    .flatMap(({ container }) => container.get('ports').items())
    .filter((entry) => entry.get('hostPort').value !== undefined || isOnHost)
    .flatMap((entry) => {
      const port = entry.get('hostPort').integer() || (isOnHost && entry.get('containerPort').integer());
      const [protocol, address] = [entry.get('protocol').text() || 'TCP', entry.get('hostIP').text() || ANY_ADDRESS];
      return port && protocol !== UNKNOWN && address !== UNKNOWN ? { port, protocol, address } : [];
    });
}

/** The TCP ports that its containers and sidecars declare. It refuses nothing, since no scheduler reads them. */
export function readContainerPorts(spec: Field): number[] {
  return containersOf(spec)
    .flatMap(({ container, kind }) => (kind === 'init' ? [] : container.get('ports').items()))
    .flatMap(({ value }) => {
      const [port, protocol] = [fieldAt(value, ['containerPort']), fieldAt(value, ['protocol']) || 'TCP'];
      return typeof port === 'number' && protocol === 'TCP' ? port : [];
    });
}

export function clash(one: HostPort, other: HostPort): boolean {
  const sharesAddress = one.address === other.address || [one.address, other.address].includes(ANY_ADDRESS);
  return one.port === other.port && one.protocol === other.protocol && sharesAddress;
}

export function portText({ port, protocol, address }: HostPort): string {
  return `${address === ANY_ADDRESS ? '' : `${address} `}${port}/${protocol}`;
}
