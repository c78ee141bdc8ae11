/** A request that an instrument cannot carry out, with the reason in words for the user. */
export class RequestError extends Error {
  override readonly name = 'RequestError';
}
