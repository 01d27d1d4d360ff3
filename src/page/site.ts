import { getDomain } from 'tldts';

/** The registrable domain. An address or a local name has none, and there each port is another application. */
export function siteOf(url: string): string {
  if (!URL.canParse(url)) return url;
  const { host, hostname, protocol } = new URL(url);
  return getDomain(hostname, { allowPrivateDomains: true }) ?? (host || protocol);
}
