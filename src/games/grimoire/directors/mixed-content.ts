/** Explains mixed-content blocking, which an HTTPS page sees only as a failed http:// request. */

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/;

export function isLoopback(hostname: string): boolean {
  return LOOPBACK.test(hostname);
}

/** Advice to append to "could not be reached", with a leading space. Empty unless the content is mixed. */
export function mixedContentAdvice(address: string, isHttpsPage: boolean): string {
  const { protocol, hostname } = new URL(address);
  if (!isHttpsPage || protocol !== 'http:') return '';
  return isLoopback(hostname)
    ? ' Safari blocks an HTTPS page from reaching http://localhost, so use Chrome or Firefox, or an https:// address.'
    : ' Most browsers block an HTTPS page from reaching an http:// address, so use an https:// address.';
}
