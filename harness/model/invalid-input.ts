/** A validator's refusal in words. Only a kit validator gives the place apart from the reason. */
export function describeInvalid(invalid: {
  readonly line?: number;
  readonly column?: number;
  readonly reason: string;
}): string {
  const { line, column, reason } = invalid;
  return line === undefined ? reason : `line ${line}, column ${column}: ${reason}`;
}
