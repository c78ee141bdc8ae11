/** A failure that the user can fix. The command prints its message and no stack trace. */
export class UserError extends Error {}
