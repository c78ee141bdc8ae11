/** A failure that the user can mend. The command prints its message and no stack trace. */
export class UserError extends Error {}
