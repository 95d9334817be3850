/** How a squad weighs its choices for a round. */
export interface Posture {
  /** Multiplies the value of moving toward its goal. For a leader, `leaderPull` does too. */
  readonly pull: number;
  readonly leaderPull: number;
  /** `caution` multiplies the cost of being open to a charge, and `shelter` the value of cover. */
  readonly caution: number;
  readonly shelter: number;
  /** `caution` and `shelter` fade to zero over this many rounds, so that two careful sides cannot wait for each other for ever. */
  readonly patience: number;
  /** Multiplies the appeal of enemies, against that of places. */
  readonly hunt: number;
  /** The share of its range at which a marksman stops closing in. */
  readonly standOff: number;
  /**
   * `punctuality` multiplies the cost of reaching an objective late. `headway` is the share of a move that it
   * expects to make each round.
   */
  readonly punctuality: number;
  readonly headway: number;
  /** These multiply the gain of a shot, a charge and a touch, and the cost of a fall. */
  readonly shots: number;
  readonly charges: number;
  readonly touches: number;
  readonly falls: number;
  /** Is added to the gain of a charge; for a leader, `leaderZeal` is too. */
  readonly zeal: number;
  readonly leaderZeal: number;
  /** Only the hard level has this. */
  readonly foresight?: Foresight;
}

/** The weights for looking ahead to the enemy's reply and to the figure's own next move. */
export interface Foresight {
  /** These multiply the fire that it would draw and give there. */
  readonly fireTaken: number;
  readonly fireGiven: number;
  /** The loss for each enemy that could charge it there, beyond the friends at hand. */
  readonly outnumbered: number;
  /** The gain of having an enemy within a charge, and of each friend at hand. */
  readonly poised: number;
  readonly company: number;
  /** The loss for each move's length from the middle of its squad. */
  readonly straying: number;
  /** The share of the danger of a charge that is left when the enemy has already moved this round. */
  readonly nextRound: number;
  /** Multiplies what a move into contact changes in all the melees about it, by the exact odds. */
  readonly melees: number;
  /**
   * Bonuses for a charge: for each friend that could follow, for going round to the far side, and for moving last
   * before the melee.
   */
  readonly followers: number;
  readonly flanking: number;
  readonly lastWord: number;
  /** The gains of a charge that joins a friend's fight, or that stops a shooter. */
  readonly joining: number;
  readonly silencing: number;
  /** The loss for each enemy that could join the fight against it. */
  readonly counterCharge: number;
  /** Multiplies the strength of a leader. */
  readonly leaders: number;
  /** Over this many last rounds, points come to count for everything and strength for nothing. */
  readonly endgame: number;
  /** How much less it values moving toward its goal when its side leads in figures, and in points. */
  readonly whenStronger: number;
  readonly whenAhead: number;
}

export const USUAL: Posture = {
  pull: 1,
  leaderPull: 1,
  caution: 1,
  shelter: 1,
  patience: 12,
  hunt: 1,
  standOff: 0.25,
  punctuality: 1,
  headway: 0.75,
  shots: 1,
  charges: 1,
  touches: 1,
  falls: 1,
  zeal: 0,
  leaderZeal: 0,
};

/** The easy level ignores danger, charges at bad odds, and neglects objectives. */
export const BEGINNER: Posture = { ...USUAL, pull: 1.5, caution: 0, shelter: 0, zeal: 0.15, hunt: 10 };

/** The posture of each squad, by its id. One that is not named takes that of its level. */
export type Plan = Readonly<Partial<Record<string, Posture>>>;

/** The variants of a posture that the planner tries: attack, retreat, and take the objective. */
export function variantsOf(usual: Posture): Posture[] {
  const { pull, zeal, hunt, standOff, punctuality } = usual;
  return [
    { ...usual, pull: 3 * pull, caution: 0, zeal: zeal + 0.1, hunt: 2 * hunt, standOff: standOff / 2 },
    { ...usual, pull: -pull, zeal: zeal - 0.3, patience: 100 },
    { ...usual, pull: 2 * pull, zeal: zeal - 0.1, hunt: hunt / 10, punctuality: 3 * punctuality },
  ];
}
