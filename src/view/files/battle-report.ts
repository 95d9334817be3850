/** The report of a finished battle, as a page to keep. */
import { setUpOf } from "../../formats/own-scenarios.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Journal } from "../../rules/journal/journal.ts";
import { type Luck, luckIn } from "../../rules/journal/luck.ts";
import { endsOfRounds } from "../../rules/journal/story.ts";
import { scoreOf } from "../../rules/victory/aims.ts";
import { standingsIn } from "../../rules/victory/standings.ts";
import { paintThumbnail } from "../art/plan.ts";
import { svgDataUrl } from "../art/portrait.ts";
import { aimText, presentAims, presentResult } from "../explain/aims.ts";
import { chronicleOf } from "../explain/chronicle.ts";
import { type Gain, turningPointsOf } from "../explain/turning-points.ts";
import { namesOf, type Words } from "../language/words.ts";
import { render } from "../templates.ts";
import { download, fileName } from "./download.ts";
import { pageOf } from "./print.ts";

export function downloadReport(words: Words, journal: Journal): void {
  const title = words.name(journal.battle.name);
  download(
    pageOf(words, title, battleReport(words, journal)),
    fileName(`${title} ${words.text("report.title")}`, "html"),
    "html",
  );
}

/** It gives away every secret, so it is empty unless the battle is over. */
export function battleReport(words: Words, journal: Journal): string {
  const { battle, ruleset } = journal;
  if (battle.stage !== "over") return "";
  const names = namesOf(battle);
  const ends = endsOfRounds(journal);
  const luck = luckIn(journal);
  const roundName = (round: number): string => words.text("stage.playing", { round });
  return render(words, "print/battle-report", {
    result: presentResult(words, battle),
    description: words.name(battle.description),
    rounds: ends.map((end) => ({
      title: roundName(end.round),
      plan: svgDataUrl(paintThumbnail(end)),
      scores: end.sides
        .map((side) => `${words.name(side)} ${words.number(scoreOf(end, side, ruleset.headcount))}`)
        .join(" · "),
    })),
    story: chronicleOf(journal)
      .map((lines, index) => ({
        title: roundName(index + 1),
        lines: lines.map((line) => words.say(line, names)),
      }))
      .filter(({ lines }) => lines.length > 0),
    turningPoints: turningPointsOf(setUpOf(journal), ends, ruleset.headcount).map(({ round, gains }) => ({
      title: roundName(round),
      gains: gains.map((gain) => presentGain(words, battle, gain)),
    })),
    sides: standingsIn(battle, ruleset.headcount).map(({ side, squads }) => {
      const total = (count: "began" | "standing"): number =>
        squads.reduce((sum, each) => sum + each[count], 0);
      return {
        name: words.name(side),
        losses: words.text("report.losses", {
          lost: total("began") - total("standing"),
          began: total("began"),
        }),
        aims: presentAims(words, ruleset, battle, side),
      };
    }),
    luck: battle.sides.flatMap((side) => {
      const own = luck.get(side.id);
      return own ? luckText(words, side.name, own) : [];
    }),
  });
}

function presentGain(words: Words, battle: Battle, { side, points, aims }: Gain): object {
  return {
    text: words.text(points > 0 ? "report.gains" : "report.loses", {
      side: side.name,
      points: Math.abs(points),
    }),
    aims: aims.map((each) => ({ text: aimText(words, battle, each.aim), points: words.signed(each.points) })),
  };
}

function luckText(words: Words, side: string, { rolls, made, expected }: Luck): string {
  const due = Math.round(expected * 10) / 10;
  return words.text("report.luckOf", { side, rolls, made, expected: due, luck: words.signed(made - due) });
}
