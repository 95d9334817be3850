import { describe, expect, it } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { Opponent } from "../../src/opponent/opponent.ts";
import { knownTo } from "../../src/rules/battle/knowledge.ts";
import { revealedBid } from "../../src/rules/dice/seal.ts";
import { seededPick } from "../../src/rules/dice/seeded.ts";
import { act, rollsOf } from "../rules/game.ts";
import { holding, Sparring } from "./sparring.ts";

describe("what the computer knows", () => {
  const withAmbushAt = (x, y, hidden) => {
    const blue = { bob: ["private", 150, 150], lurker: ["private", x, y, { hidden }] };
    return new Sparring(colonial, { red: { ann: ["private", 40, 40] }, blue }).opponent.next();
  };

  it("plays the same wherever a hidden enemy lies, though not where a seen one stands", () => {
    expect(withAmbushAt(40, 60, true)).toEqual(withAmbushAt(15, 15, true));
    expect(withAmbushAt(40, 60, false)).toMatchObject({ target: "lurker" });
  });

  it("sees its own private aims and its allies' ambushes, and nobody else's", () => {
    const known = knownTo(GAMES.openScenario("veldt"), ["impi"]);
    expect(known.sides.filter(({ aims }) => aims.length > 0).map(({ id }) => id)).toEqual(["impi"]);
    const lurkers = known.figures.filter(({ hidden, presence }) => hidden && presence === "table");
    expect(new Set(lurkers.map(({ side }) => side))).toEqual(new Set(["homestead"]));
  });

  it("hunts down an enemy that is wholly hidden", () => {
    const squads = {
      red: { ann: ["private", 20, 20] },
      blue: { bob: ["warrior", 52, 52, { hidden: true }] },
    };
    const game = new Sparring(colonial, squads, { settings: { rounds: 6 } });
    game.playOut();
    expect(game.figure("bob").hidden).toBe(false);
  });
});

describe("sharing a battle with players", () => {
  const squads = {
    red: { ann: ["private", 20, 20] },
    mates: { amy: ["private", 20, 30] },
    blue: { bob: ["private", 190, 190] },
  };
  const sides = { mates: { id: "red" } };

  it("moves only its own squad, and leaves the end of the move to the player on its side", () => {
    const game = new Sparring(colonial, squads, { sides });
    expect(game.computerPlays()).toMatchObject([{ moves: [{ figure: "ann" }] }]);
    expect(game.battle.turn.sides).toEqual(["red"]);
  });

  it("ends the move itself once that player has nobody left", () => {
    const game = new Sparring(colonial, squads, { sides });
    game.give({ type: "set", figure: "amy", changes: { presence: "casualty" } });
    expect(game.computerPlays().at(-1)).toEqual(act("endMove"));
  });

  it("stops as soon as its squad is taken back", () => {
    const game = new Sparring(colonial, squads, { sides, computer: ["red", "mates"] });
    game.give(game.opponent.next());
    game.give({ type: "assign", squads: ["red", "mates"], computer: false });
    expect(game.opponent.next()).toBeUndefined();
  });

  it("keeps to the rules when the GM has turned them off", () => {
    const options = holding(100, 20, 2);
    const game = new Sparring(colonial, squads, { ...options, settings: { rounds: 2, enforcement: "warn" } });
    const strict = new Sparring(colonial, squads, options);
    expect(game.computerPlays()).toEqual(strict.computerPlays());
  });

  it("rolls its own dice where players type theirs in", () => {
    const red = { chief: ["lieutenant", 20, 20] };
    const game = new Sparring(colonial, { red, blue: squads.blue }, { settings: { dice: "typed" } });
    expect(game.battle.pending.question.kind).toBe("dice");
    expect(rollsOf(game.give(game.opponent.next()), "orders")).toHaveLength(1);
  });

  it.each([
    ["colonial", colonial, "warrior"],
    ["heroic", heroic, "captain"],
  ])("finishes a %s battle though it is made anew before every command", (_, ruleset, troop) => {
    const forces = { red: { ann: [troop, 20, 20] }, blue: { bob: [troop, 50, 20] } };
    const game = new Sparring(ruleset, forces, { computer: ["red", "blue"], settings: { rounds: 6 } });
    for (let sent = 0; sent < 500 && game.battle.stage === "playing"; sent++)
      game.give(
        new Opponent(GAMES.get(game.journal.ruleset.id), game.journal, { pick: seededPick(sent) }).next(),
      );
    expect(game.battle.stage).toBe("over");
  });
});

describe("sealed bids (H26)", () => {
  const champions = { red: { ann: ["captain", 20, 20] }, blue: { bob: ["captain", 26, 20] } };

  /** Lets two heroes fight until both want to use Might. */
  function bidding() {
    for (let seed = 1; ; seed++) {
      const game = new Sparring(heroic, champions, {
        computer: ["red", "blue"],
        seed,
        settings: { rounds: 3 },
      });
      while (game.battle.stage === "playing") {
        if (game.battle.pending?.question.kind === "seal") return game;
        game.give(game.opponent.next());
      }
    }
  }

  it("seals a bid that it can pay, and reveals that same bid", () => {
    const game = bidding();
    const { least, most } = game.battle.pending.question;
    const [seal, , secret] = [0, 1, 2].map(() => game.give(game.opponent.next()).command.answer);
    expect(revealedBid(seal, secret)).toBeGreaterThanOrEqual(least);
    expect(revealedBid(seal, secret)).toBeLessThanOrEqual(most);
  });

  it("plays on when the secret was lost with another browser", () => {
    const game = bidding();
    game.give(game.opponent.next());
    game.give(game.opponent.next());
    expect(game.battle.pending.question.kind).toBe("reveal");
    game.opponent = new Opponent(GAMES.get(game.journal.ruleset.id), game.journal, { pick: seededPick(1) });
    expect(game.playOut().stage).toBe("over");
  });
});
