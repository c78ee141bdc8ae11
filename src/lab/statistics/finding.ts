/** What a gate of either instrument has to say about a report. A report that is clearly within its limits has no finding. */

/** `failed` means that a limit is shown to be exceeded. `error` means that a limit could not be judged. */
export interface Finding {
  readonly kind: 'failed' | 'error' | 'warning';
  /** The text follows a label and a colon, so it begins in lower case. */
  readonly text: string;
}
