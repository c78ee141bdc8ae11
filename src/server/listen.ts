/** Has a server listen on an address that the user chose. */

import { once } from 'node:events';
import { type AddressInfo, isIPv6, type Server } from 'node:net';
import { StartupError } from './startup-error.ts';

export interface Address {
  readonly host: string;
  readonly port: number;
}

/** Throws a StartupError that says what to change. */
export async function listen(server: Server, address: Address): Promise<void> {
  await once(server.listen(address.port, address.host), 'listening').catch((error) => {
    throw new StartupError(explainListenFailure(error, address));
  });
}

export function urlOf(server: Server, host: string): string {
  const { port } = server.address() as AddressInfo;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}

function explainListenFailure({ code, message }: NodeJS.ErrnoException, { host, port }: Address): string {
  switch (code) {
    case 'EADDRINUSE':
      return `port ${port} is already in use on ${host}. Choose another with --port, or any free one with --port 0.`;
    case 'EACCES':
      return `you are not allowed to listen on port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this machine. Try --host 127.0.0.1, or --host 0.0.0.0 for all of them.`;
    default:
      return `cannot listen on ${host}, port ${port}: ${message}`;
  }
}
