/** The part of jstat that is used here. The package has no types of its own. */
declare module 'jstat' {
  const jStat: {
    sum(values: readonly number[]): number;
    mean(values: readonly number[]): number;
    median(values: readonly number[]): number;
    /** The sample covariance, which divides by n − 1. */
    covariance(a: readonly number[], b: readonly number[]): number;
    beta: { inv(probability: number, alpha: number, beta: number): number };
    studentt: { inv(probability: number, degreesOfFreedom: number): number };
  };
  export default jStat;
}
