/** Why an input is not valid. Not every validator gives the place apart from the reason. */
export interface InvalidInput {
  readonly line?: number;
  readonly column?: number;
  readonly reason: string;
}

export function describeInvalid({ line, column, reason }: InvalidInput): string {
  return line === undefined ? reason : `line ${line}, column ${column}: ${reason}`;
}
