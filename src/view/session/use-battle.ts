import type { Phrase } from "../../rules/phrase.ts";
import type { BattleView } from "../battle-view.ts";
import type { Seat } from "../host.ts";
import { namesOf, type Words } from "../language/words.ts";
import { useSession } from "./context.tsx";
import type { Session } from "./session.ts";

export interface AtBattle extends BattleView {
  readonly session: Session;
  readonly seat: Seat;
  readonly words: Words;
  /** Says a phrase with the names of this battle's figures, squads and sides. */
  readonly say: (phrase: Phrase) => string;
}

/** For a component that is rendered only while a battle is in view. Its `battle` is what this user knows of it. */
export function useBattle(): AtBattle {
  const session = useSession();
  const { seat, view, host } = session;
  if (!seat || !view) throw new TypeError("No battle is in view.");
  const { words } = host;
  return { ...view, session, seat, words, say: (phrase) => words.say(phrase, namesOf(view.battle)) };
}
