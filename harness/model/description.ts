/** `format` and `constraints`, as problem.yaml has them. docs/input-format.md gives the language. */
export interface Description {
  readonly format: string;
  readonly constraints: readonly string[];
  /** For messages, where each line of the format and each constraint is written: `problems/p/problem.yaml:7`. */
  readonly places?: Readonly<Record<'format' | 'constraints', readonly string[]>>;
}
