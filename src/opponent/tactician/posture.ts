/** How a squad weighs its choices for a round. */
export interface Posture {
  /** Multiplies the pull of its goal. */
  readonly pull: number;
  /** Multiplies its fear of being charged or shot. */
  readonly caution: number;
  /** Is added to the gain of a charge. */
  readonly zeal: number;
  /** Multiplies the appeal of enemies, against that of places. */
  readonly hunt: number;
}

export const POSTURES = {
  usual: { pull: 1, caution: 1, zeal: 0, hunt: 1 },
  press: { pull: 2.5, caution: 0, zeal: 0.1, hunt: 2 },
  stand: { pull: 0.05, caution: 2, zeal: 0, hunt: 1 },
  wary: { pull: 0.7, caution: 4, zeal: 0, hunt: 1 },
  seize: { pull: 2, caution: 1, zeal: -0.03, hunt: 0.1 },
  giveGround: { pull: -0.5, caution: 3, zeal: -0.1, hunt: 1 },
} as const satisfies Record<string, Posture>;

export type PostureId = keyof typeof POSTURES;

/** The posture of each squad, by its id. One that is not named takes the usual one. */
export type Plan = Readonly<Partial<Record<string, PostureId>>>;

/** A beginner heeds no danger, charges at bad odds, and forgets what the battle is about. */
export const BEGINNER: Posture = { pull: 1.5, caution: 0, zeal: 0.15, hunt: 10 };
