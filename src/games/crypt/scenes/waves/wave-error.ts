/** A fault in a wave table. The message is written for the designer, and ends with the remedy. */
export class WaveError extends Error {
  override readonly name = 'WaveError';
}
