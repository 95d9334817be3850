import { GameList } from "../formats/game-list.ts";
import { campaignGame } from "./colonial/campaign/game.ts";
import { colonialGame } from "./colonial/game.ts";
import type { Game } from "./game.ts";
import { heroicGame } from "./heroic/game.ts";

/** Every game. A new one is a folder beside the others and a place in this list. */
export const GAMES = new GameList<Game>([colonialGame, heroicGame, campaignGame]);
