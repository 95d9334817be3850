import type { Phrase } from "../../rules/phrase.ts";
import { campaignErrands } from "../campaign/errands.ts";
import { computerErrands } from "../computer/controls.ts";
import type { Hand } from "../hand.ts";
import type { Seat } from "../host.ts";
import { castOf } from "../words.ts";

/** A button of the panel for something that reaches beyond this battle, and so is no action of its rules. */
export interface Errand {
  readonly id: string;
  readonly label: Phrase;
  /** Said above the button. */
  readonly about?: Phrase;
  readonly main?: boolean;
  run(): unknown;
}

const SOURCES: readonly ((hand: Hand, seat: Seat) => Errand[])[] = [campaignErrands, computerErrands];

/** An errand takes several steps, and a second click must not start it again between them. */
const busy = new WeakSet<Hand>();

function errandsOf(hand: Hand, seat: Seat | undefined): Errand[] {
  return seat ? SOURCES.flatMap((source) => source(hand, seat)) : [];
}

export function presentErrands(hand: Hand, seat: Seat): object[] {
  const say = (phrase: Phrase): string => hand.host.words.say(phrase, castOf(seat.journal.battle));
  return errandsOf(hand, seat).map(({ id, label, about, main }) => ({
    id,
    main,
    label: say(label),
    about: about && say(about),
    busy: busy.has(hand),
  }));
}

export async function runErrand(hand: Hand, id: string): Promise<void> {
  if (busy.has(hand)) return;
  const errand = errandsOf(hand, hand.host.seat).find((each) => each.id === id);
  busy.add(hand);
  hand.stir("selection");
  try {
    await errand?.run();
  } finally {
    busy.delete(hand);
    hand.stir("selection");
  }
}
