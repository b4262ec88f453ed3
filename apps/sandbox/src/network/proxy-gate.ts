import type { Socket } from 'node:net';

export type Admission = 'admitted' | 'forbidden' | 'badGateway';

/** The decisions of a test proxy, apart from the protocol that asks for them. */
export interface Gate {
  needsPassword: boolean;
  accepts: (username: string, password: string) => boolean;
  judge: (host: string, port: number) => Admission;
  /** A connection to the sandbox, which is the only place that a test proxy can reach. */
  dial: () => Promise<Socket>;
  /** Dials, calls `confirm` for the protocol's success reply, and joins the two connections. */
  tunnel: (client: Socket, confirm: () => void) => Promise<void>;
}
