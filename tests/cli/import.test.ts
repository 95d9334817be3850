import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { inProject } from "../../scripts/project.ts";
import { writeBattleFile } from "../../src/formats/battles/battle-file.ts";
import { digestOf } from "../../src/formats/battles/digest.ts";
import { pdfOf } from "../formats/made-up-pdf.ts";
import { quartered } from "../formats/made-up-pictures.ts";
import {
  catalogue,
  COLONIAL_ROWS,
  csv,
  entry,
  profile,
  roster,
  selection,
  universalVtt,
  WARDEN,
  workbook,
} from "../formats/made-up.ts";
import { played } from "../formats/played.ts";
import { scratchFolder } from "../scratch.ts";
import { answer, expectRefusal, publishedCopy, scaramuccia } from "./bin.ts";

function saved(content) {
  const path = join(scratchFolder(), "file");
  writeFileSync(path, content);
  return path;
}

const MARCHES = catalogue([entry(profile("Warden", WARDEN))]);

describe("import", () => {
  it("counts an army's figures, a rider as one", () => {
    expect(answer(["import", saved(workbook({ Army: COLONIAL_ROWS }))])).toMatchObject({
      figures: 12,
      units: [
        { name: "Picket", figures: 5 },
        { name: "Drovers", figures: 7 },
      ],
      warnings: [],
    });
    expect(scaramuccia(["import", saved(csv(COLONIAL_ROWS))]).stdout).toContain(
      "Picket (5)\n  1 x Captain Théo, on Horse\n",
    );
  });

  it("says in its profile whether a heroic figure is terrifying", () => {
    const [{ members }] = answer(["import", inProject("tests/formats/second-release/army.csv")]).units;
    expect(members.map(({ profile }) => profile.terrifying)).toEqual([true, true, false]);
  });

  it("gives a catalogue's profiles in centimetres", () => {
    expect(answer(["import", saved(MARCHES)]).profiles).toMatchObject([
      { name: "Warden", move: 14, defence: 4 },
    ]);
  });

  it("names the profiles that a list lacks, unless --profiles has them", () => {
    const list = saved("(4x Warden: Spear)");
    expect(answer(["import", list]).warnings).toEqual([expect.stringMatching(/^Warden has no profile yet/)]);
    expect(answer(["import", list, "--profiles", saved(MARCHES)])).toMatchObject({
      units: [{ members: [{ profile: { move: 14, gear: ["spear"] } }] }],
      warnings: [],
    });
  });

  it("gives a map's size and walls in pixels", () => {
    expect(answer(["import", saved(universalVtt())])).toMatchObject({
      width: 200,
      height: 160,
      walls: [
        [40, 60, 90, 60],
        [90, 60, 90, 80],
        [90, 80, 90, 90],
      ],
      doors: [[90, 80, 90, 90]],
    });
  });

  it("refuses in English", () => {
    expectRefusal(
      scaramuccia(["import", saved(roster([[selection("Pilot", 1, "model")]], "Star Tanks"))]),
      "“Star Tanks”",
    );
    expectRefusal(scaramuccia(["import", join(scratchFolder(), "none.csv")]), "There is no file");
    expectRefusal(scaramuccia(["import", scratchFolder()]), "this is a folder");
  });
});

describe("replay", () => {
  const journal = played("ford", 25);

  it("counts the commands and gives the digest of the battle as it was left", () => {
    expect(answer(["replay", saved(writeBattleFile(journal))])).toMatchObject({
      commands: 25,
      digest: digestOf(journal.battle),
    });
  });

  it("refuses a journal with a command missing, and a file that is no battle", () => {
    const cut = writeBattleFile({ start: journal.start, entries: journal.entries.slice(1) });
    expectRefusal(scaramuccia(["replay", saved(cut)]), /Command \d+ of the journal does not follow/);
    expectRefusal(scaramuccia(["replay", saved(universalVtt())]), "not a saved battle");
  });
});

describe("import, of a picture", () => {
  it("gives the size of what a PDF's first page becomes, with no other package at hand and no warning", () => {
    const file = saved(pdfOf([720, 360], [100, 100]));
    const { stdout, stderr } = scaramuccia(["import", file, "--json"], publishedCopy());
    expect(JSON.parse(stdout)).toEqual({
      kind: "picture",
      width: 2000,
      height: 1000,
      pages: 2,
      warnings: [],
    });
    expect(stderr).toBe("");
    expectRefusal(scaramuccia(["import", saved("%PDF-1.4")], publishedCopy()), "This PDF cannot be read");
  });

  it("gives a photo's size as it stands upright", async () => {
    const photo = await quartered(40, 60).withMetadata({ orientation: 8 }).jpeg().toBuffer();
    expect(answer(["import", saved(photo)], publishedCopy())).toMatchObject({ width: 60, height: 40 });
  });
});
