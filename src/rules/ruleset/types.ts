/** The parts of a battle that each ruleset gives a shape of its own. All are plain JSON, with null for nothing. */
export interface RulesetTypes {
  /** The rule tables. */
  readonly tables: object;
  /** What a figure is and carries. */
  readonly profile: object;
  /** What has happened to a figure. Its markers are derived from this. */
  readonly condition: object;
  /** Where the round stands. */
  readonly turn: object;
}
