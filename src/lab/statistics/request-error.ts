/** A request that an instrument cannot carry out. The message is written for the user. */
export class RequestError extends Error {
  override readonly name = 'RequestError';
}
