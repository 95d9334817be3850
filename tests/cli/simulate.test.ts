import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readBattleFile, writeBattleFile } from "../../src/formats/battles/battle-file.ts";
import { writeHouseRulesFile } from "../../src/formats/house-rules/house-rules.ts";
import { writeScenarioFile } from "../../src/formats/scenario.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { battleOf } from "../rules/game.ts";
import { award, inRound } from "../rules/victory/field.ts";
import { scratchFolder } from "../scratch.ts";
import { answer, BIN, expectRefusal, scaramuccia } from "./bin.ts";

const red = { ann: ["private", 20, 20] };
const fileOf = (squads) => writeBattleFile({ start: battleOf(colonial, squads), entries: [] });
const DUEL = fileOf({ red, blue: { bob: ["private", 38, 20] } });

describe("simulate", () => {
  it("plays a scenario whose figures do not fit, with a note", () => {
    const start = battleOf(colonial, { red, blue: { bob: ["private", 38, 20] } });
    const file = JSON.parse(writeScenarioFile(colonial, start));
    const troop = { ...colonial.troops(colonial.tables).private, base: 45 };
    file.table = { ...file.table, width: 40, height: 40 };
    file.squads[0].members = [{ troop }];
    const path = join(scratchFolder(), "crowded.json");
    writeFileSync(path, JSON.stringify(file));
    const { warnings } = answer(["simulate", path, "--battles", "1"]);
    expect(warnings.join()).toContain("1 figure of “red” does not fit");
  });

  it("saves a first battle that replays to the same digest, and writes the report", () => {
    const folder = scratchFolder();
    const [save, report] = [join(folder, "first.json"), join(folder, "report.html")];
    const result = answer([
      "simulate",
      "ford",
      "--battles",
      "1",
      "--seed",
      "5",
      "--save",
      save,
      "--report",
      report,
    ]);
    expect(Object.keys(result.wins)).toEqual(["wardens", "raiders"]);
    expect(result.wins.wardens + result.wins.raiders + result.draws).toBe(1);
    expect(answer(["replay", save])).toMatchObject({ digest: result.digest, stage: "over" });
    expect(readFileSync(report, "utf8")).toMatch(/<style>[^<]*\.sc-findings[^]*Where figures fell/);
  });

  it("plays a GM's own file, alike on one core and on three", () => {
    const duel = join(scratchFolder({ "duel.json": DUEL }), "duel.json");
    const on = (cores) => answer(["simulate", duel, "--battles", "9", "--seed", "2", "--cores", cores]);
    const result = on("1");
    expect(result).toMatchObject({ battles: 9, figures: 2 });
    expect(on("3")).toEqual(result);
  });

  it("says how often each aim scored, with those that events replace or give", () => {
    const start = battleOf(
      colonial,
      { red, blue: { bob: ["private", 38, 20] } },
      {
        sides: { red: { aims: [award(0), award(1)] } },
        events: [inRound(1, [{ kind: "aim", side: "red", replaces: true, aim: award(2) }])],
      },
    );
    const file = join(scratchFolder({ "story.json": writeBattleFile({ start, entries: [] }) }), "story.json");
    expect(answer(["simulate", file, "--battles", "2"]).aimsScored).toEqual({ red: [0, 1, 1], blue: [] });
  });

  it("plays under the house rules that it is given", () => {
    const tables = { ...colonial.tables, orders: { ...colonial.tables.orders, range: 11 } };
    const folder = scratchFolder({
      "duel.json": DUEL,
      "rules.json": writeHouseRulesFile(GAMES, { colonial: tables }),
    });
    const [duel, rules, save] = ["duel.json", "rules.json", "first.json"].map((name) => join(folder, name));
    answer(["simulate", duel, "--battles", "1", "--rules", rules, "--save", save]);
    expect(readBattleFile(GAMES, readFileSync(save, "utf8")).journal.battle.tables.orders.range).toBe(11);
  });

  it("shows progress, and stops on Ctrl+C with what it has", async () => {
    const asTerminal = "data:text/javascript,process.stderr.isTTY=true";
    const words = [
      "--import",
      asTerminal,
      BIN,
      "simulate",
      "patrol",
      "--battles",
      "100000",
      "--cores",
      "1",
      "--json",
    ];
    const child = spawn(process.execPath, words);
    let printed = "";
    child.stdout.on("data", (text) => (printed += text));
    child.stderr.on("data", (text) => /Played [1-9]/.test(text) && !child.killed && child.kill("SIGINT"));
    expect((await once(child, "close"))[0]).toBe(130);
    const { battles, wins, draws, stopped } = JSON.parse(printed);
    expect(battles).toBeGreaterThan(0);
    expect([wins.british + wins.zulu + draws, stopped]).toEqual([battles, true]);
  });

  it("refuses bad input by name, before it plays", () => {
    const folder = scratchFolder({ "duel.json": DUEL, "alone.json": fileOf({ red }) });
    const duel = join(folder, "duel.json");
    expectRefusal(scaramuccia(["simulate", "waterloo"]), /"waterloo".*patrol/);
    expectRefusal(scaramuccia(["simulate", "patrol", "--battles", "0"]), /--battles/);
    expectRefusal(scaramuccia(["simulate", join(folder, "alone.json")]), /enem|sides/i);
    expectRefusal(scaramuccia(["simulate", duel, "--report", join(folder, "no", "r.html")]), /no folder/);
    expectRefusal(scaramuccia(["simulate", duel, "--save", duel]), /written over/);
  });
});
