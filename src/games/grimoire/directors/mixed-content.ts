/**
 * Explains mixed-content blocking. When an HTTPS page requests an http:// address, it sees only a failure.
 */

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/;

export function isLoopback(hostname: string): boolean {
  return LOOPBACK.test(hostname);
}

/**
 * Advice to append to "could not be reached", with a leading space. Empty if mixed content is not the cause.
 */
export function mixedContentAdvice(address: string, isHttpsPage: boolean): string {
  const { protocol, hostname } = new URL(address);
  if (!isHttpsPage || protocol !== 'http:') return '';
  return isLoopback(hostname)
    ? ' Safari blocks an HTTPS page from reaching http://localhost, so use Chrome or Firefox, or an https:// address.'
    : ' Most browsers block an HTTPS page from reaching an http:// address, so use an https:// address.';
}
