/** The word list from src/build/word-list.ts. Changing the list requires a new version of the rules. */
declare module 'virtual:words' {
  /** The tiers run from the shortest words to the longest. */
  const tiers: readonly (readonly string[])[];
  export default tiers;
}
