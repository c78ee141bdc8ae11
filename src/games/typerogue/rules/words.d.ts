/** Made by src/build/word-list.ts. It is part of the rules: another list is another version. */
declare module 'virtual:words' {
  /** From the shortest words to the longest. */
  const tiers: readonly (readonly string[])[];
  export default tiers;
}
