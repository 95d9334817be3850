/** H25, H26: Might in a duel. */
import type { FigureId } from "../../../../rules/battle/figure.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { ask, choose } from "../../../../rules/dice/question.ts";
import { revealedBid } from "../../../../rules/dice/seal.ts";
import { phrase, type Values } from "../../../../rules/phrase.ts";
import { pointsLeft, pointsOf } from "../heroes/points.ts";
import type { HeroicPlay } from "../state.ts";
import { bestOf, leadOf, type DuelScore, type DuelScores } from "./duel.ts";

/** A hero in a duel, with Might to spend. */
interface Bidder {
  readonly id: FigureId;
  readonly might: number;
  readonly standing: DuelScore;
  readonly pool: number;
}

/** The side that is losing says whether it wants to spend; then the other is asked. When level, either may begin. */
export function* spendMight(play: HeroicPlay, standings: DuelScores): Procedure<DuelScores> {
  const [first, second] = standings;
  for (const [own, other] of [standings, [second, first] as const]) {
    const hopeful = biddersOf(play, own).filter((bidder) => gainsFor(play, bidder, other).length > 0);
    const challenger = yield* volunteer(hopeful, other, "heroic.ask.duelMight");
    if (!challenger) continue;

    const rival = yield* volunteer(biddersOf(play, other), own, "heroic.ask.answerMight");
    const raised = rival
      ? yield* bidInSecret(play, challenger, rival)
      : yield* spendOpenly(play, challenger, other);
    return [raised?.side === first.side ? raised : first, raised?.side === second.side ? raised : second];
  }
  return standings;
}

function biddersOf(play: HeroicPlay, standing: DuelScore): Bidder[] {
  return standing.pools.flatMap(({ figure: id, lent }, pool) => {
    const might = id === undefined || lent ? 0 : pointsLeft(play.figure(id), "might");
    return id !== undefined && might >= play.battle.tables.fighting.leastBid
      ? { id, might, standing, pool }
      : [];
  });
}

function raisedBy(play: HeroicPlay, { standing, pool }: Bidder, pips: number): DuelScore {
  const score = standing.scores[pool] ?? 0;
  const raised = Math.max(score, Math.min(score + pips, play.battle.tables.fighting.highestScore));
  return { ...standing, scores: standing.scores.with(pool, raised) };
}

/** The smallest amounts of Might that bring a roll-off or a win. */
function gainsFor(play: HeroicPlay, bidder: Bidder, other: DuelScore): number[] {
  const leadAfter = (pips: number): number => leadOf(raisedBy(play, bidder, pips), other);
  return Array.from({ length: bidder.might }, (_, index) => index + 1).filter(
    (pips) => leadAfter(pips) > leadAfter(pips - 1),
  );
}

function scoresOf({ id, standing }: Bidder, other: DuelScore): Values {
  return { figure: { figure: id }, own: bestOf(standing), other: bestOf(other) };
}

function* volunteer(
  bidders: readonly Bidder[],
  other: DuelScore,
  prompt: string,
): Procedure<Bidder | undefined> {
  const [first] = bidders;
  if (!first) return undefined;
  const answer = yield* choose({
    side: first.standing.side,
    ...(bidders.length === 1 && { figure: first.id }),
    prompt: phrase(prompt, scoresOf(first, other)),
    options: [
      ...bidders.map(({ id, might }) => ({
        id: `might:${id}`,
        label: phrase("heroic.option.useMight", { figure: { figure: id }, left: might }),
        figures: [id],
      })),
      { id: "keep", label: phrase("heroic.option.saveMight") },
    ],
    suggested: `might:${first.id}`,
  });
  return bidders.find(({ id }) => `might:${id}` === answer);
}

function* spendOpenly(play: HeroicPlay, bidder: Bidder, other: DuelScore): Procedure<DuelScore> {
  const gains = gainsFor(play, bidder, other);
  const answer = yield* choose({
    figure: bidder.id,
    side: bidder.standing.side,
    prompt: phrase("heroic.ask.howMuchMight", scoresOf(bidder, other)),
    options: gains.map((points) => ({
      id: String(points),
      label:
        leadOf(raisedBy(play, bidder, points), other) > 0
          ? phrase("heroic.option.toWin", { points })
          : phrase("heroic.option.toLevel", { points }),
    })),
    suggested: String(gains.at(-1)),
  });
  pointsOf(play, bidder.id).spend("might", Number(answer));
  return raiseDie(play, bidder, Number(answer));
}

/** Both bids are sealed before either is revealed. Both are paid, and only a higher one raises its die. */
function* bidInSecret(play: HeroicPlay, challenger: Bidder, rival: Bidder): Procedure<DuelScore | undefined> {
  const seals = [yield* seal(play, challenger, rival), yield* seal(play, rival, challenger)] as const;
  const bids = [yield* reveal(play, challenger, seals[0]), yield* reveal(play, rival, seals[1])] as const;
  const challenge = pay(play, challenger, bids[0]);
  const reply = pay(play, rival, bids[1]);
  if (challenge > reply) return raiseDie(play, challenger, challenge);
  if (reply > challenge) return raiseDie(play, rival, reply);
  play.tell("bidsLevel", { rule: "H26" });
  return undefined;
}

function seal(play: HeroicPlay, bidder: Bidder, { standing, might }: Bidder): Procedure<string> {
  const least = play.battle.tables.fighting.leastBid;
  return ask({
    kind: "seal",
    figure: bidder.id,
    side: bidder.standing.side,
    prompt: phrase("heroic.ask.bid", { ...scoresOf(bidder, standing), might }),
    least,
    most: bidder.might,
    suggested: Math.max(least, gainsFor(play, bidder, standing).at(-1) ?? least),
  });
}

/** Returns the revealed bid, or undefined if the secret is missing, does not match its seal, or is not a legal bid. */
function* reveal(
  play: HeroicPlay,
  { id, might, standing }: Bidder,
  sealed: string,
): Procedure<number | undefined> {
  const prompt = phrase("heroic.ask.reveal", { figure: { figure: id } });
  const bid = revealedBid(
    sealed,
    yield* ask({ kind: "reveal", figure: id, side: standing.side, prompt, seal: sealed }),
  );
  return bid !== undefined && bid >= play.battle.tables.fighting.leastBid && bid <= might ? bid : undefined;
}

/** Spends the Might for a bid. Returns the bid, or 0 if it was false. */
function pay(play: HeroicPlay, { id }: Bidder, bid: number | undefined): number {
  if (bid === undefined) play.tell("falseBid", { figure: id, rule: "H26" });
  else play.tell("bids", { figure: id, values: { bid }, rule: "H26" });
  pointsOf(play, id).spend("might", bid ?? play.battle.tables.fighting.falseBidCost);
  return bid ?? 0;
}

function raiseDie(play: HeroicPlay, bidder: Bidder, pips: number): DuelScore {
  const raised = raisedBy(play, bidder, pips);
  play.tell("raisesDie", {
    figure: bidder.id,
    values: { score: raised.scores[bidder.pool] ?? 0 },
    rule: "H25",
  });
  return raised;
}
