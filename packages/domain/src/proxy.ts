export type ProxyScheme = 'http' | 'https' | 'socks5';

export interface ProxyAddress {
  scheme: ProxyScheme;
  host: string;
  port: number;
  /** Empty when the proxy needs no credentials. */
  username: string;
  password: string;
}

/** How an exit is named wherever a person may read it. The password never appears. */
export function exitLabel(proxy: Omit<ProxyAddress, 'password'> | null): string {
  if (!proxy) return 'direct';
  const host = proxy.host.includes(':') ? `[${proxy.host}]` : proxy.host;
  return `${proxy.scheme}://${proxy.username ? `${proxy.username}@` : ''}${host}:${proxy.port}`;
}
