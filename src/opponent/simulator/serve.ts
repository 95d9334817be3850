import type { GameFormats, GameList } from "../../formats/game-list.ts";
import { reasonOf } from "../../formats/unreadable.ts";
import type { GamePlay } from "../game.ts";
import { playOut, seedOf } from "./self-play.ts";
import type { Reply, Request, Run } from "./run.ts";
import { tallyOf } from "./tally.ts";

/** What a thread does with each request of a run. */
export function serve(
  games: GameList<GameFormats & GamePlay>,
  reply: (reply: Reply) => void,
): (request: Request) => void {
  let run: Run | undefined;
  return (request) => {
    if (typeof request !== "number") {
      run = request;
    } else if (run) {
      try {
        reply({
          tally: tallyOf(playOut(games.get(run.start.ruleset), run.start, seedOf(run.seed, request))),
        });
      } catch (error) {
        reply({ failure: reasonOf(error) });
      }
    }
  };
}
