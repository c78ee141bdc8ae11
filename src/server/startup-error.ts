/** The reason why the server cannot start. The message tells the user what to change. */
export class StartupError extends Error {}
