import type { Phrase } from "../../rules/phrase.ts";
import { computerButtons } from "../computer/controls.ts";
import type { Hand } from "../hand/hand.ts";
import type { Seat } from "../host.ts";
import { namesOf } from "../language/words.ts";

/** A button of the panel for something that reaches beyond this battle, and so is no action of its rules. */
export interface PanelButton {
  readonly id: string;
  readonly label: Phrase;
  /** Said above the button. */
  readonly about?: Phrase;
  readonly main?: boolean;
  run(): unknown;
}

/** What a game adds to the interface. */
export interface PanelExtension {
  buttons(hand: Hand, seat: Seat): PanelButton[];
  /** Called once, for whatever it does by itself as battles change. */
  start?(hand: Hand): void;
}

const extensions: PanelExtension[] = [{ buttons: computerButtons }];

export async function loadExtensions(hand: Hand): Promise<void> {
  for (const extension of await Promise.all(hand.host.games.all.flatMap((game) => game.panel?.() ?? []))) {
    extensions.push(extension);
    extension.start?.(hand);
  }
  hand.notify("selection");
}

/** A button's work takes several steps, and a second click must not start it again between them. */
const busy = new WeakSet<Hand>();

function buttonsOf(hand: Hand, seat: Seat | undefined): PanelButton[] {
  return seat ? extensions.flatMap((extension) => extension.buttons(hand, seat)) : [];
}

export function presentButtons(hand: Hand, seat: Seat): object[] {
  const say = (phrase: Phrase): string => hand.host.words.say(phrase, namesOf(seat.journal.battle));
  return buttonsOf(hand, seat).map(({ id, label, about, main }) => ({
    id,
    main,
    label: say(label),
    about: about && say(about),
    busy: busy.has(hand),
  }));
}

export async function pressButton(hand: Hand, id: string): Promise<void> {
  if (busy.has(hand)) return;
  const button = buttonsOf(hand, hand.host.seat).find((each) => each.id === id);
  busy.add(hand);
  hand.notify("selection");
  try {
    await button?.run();
  } finally {
    busy.delete(hand);
    hand.notify("selection");
  }
}
