/** Why the server cannot start, in words that tell its user what to change. */
export class StartupError extends Error {}
