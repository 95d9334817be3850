import type { VNode } from "preact";
import type { Journal } from "../../rules/journal/journal.ts";
import { standingsIn } from "../../rules/victory/standings.ts";
import { paintThumbnail } from "../art/plan.ts";
import { svgDataUrl } from "../art/portrait.ts";
import { presentAims, presentResult } from "../explain/aims.ts";
import { Aims } from "../parts/aims.tsx";
import type { Screen } from "../screen.ts";
import type { Session } from "../session/session.ts";
import { TaskButton } from "../ui/button.tsx";
import { Aside, Swatch } from "../ui/layout.tsx";
import { useWords } from "../ui/words.ts";

const COUNTS = ["began", "standing", "exited", "reserve", "casualties", "gone"] as const;

/** How a battle ended: who won, every side's briefing and aims, and the losses. */
export function summaryScreen(journal: Journal): Screen {
  return { id: "summary", title: "summary.title", width: 680, content: <Summary journal={journal} /> };
}

/** Shows the summary when the battle in view ends, once its last fights have been told. */
export function announceEndings(session: Session): void {
  const { host } = session;
  let playing = host.seat?.journal.battle.stage === "playing" ? host.seat.id : undefined;
  host.watch(() => {
    const { seat } = host;
    const stage = seat?.journal.battle.stage;
    const hasJustEnded = stage === "over" && seat?.id === playing;
    playing = stage === "playing" ? seat?.id : undefined;
    if (!seat || !hasJustEnded) return;
    void session.telling.ended().then(() => {
      const isStillOver = host.seat?.id === seat.id && host.seat.journal.battle.stage === "over";
      if (isStillOver) session.show(summaryScreen(seat.journal));
    });
  });
}

function Summary({ journal }: { journal: Journal }): VNode {
  const words = useWords();
  const { battle, ruleset } = journal;
  // The end can be taken back while this is open, and then the aims are secret again.
  if (battle.stage !== "over") return <div class="sc-screen" />;
  const { title, advice } = presentResult(words, battle);
  const standings = standingsIn(battle, ruleset.headcount);
  const tallies = standings.flatMap(({ squads }) => squads);
  const counts = COUNTS.filter(
    (count) => (count !== "exited" && count !== "reserve") || tallies.some((tally) => tally[count] > 0),
  );
  const saveReport = async (): Promise<void> =>
    (await import("../files/battle-report.ts")).downloadReport(words, journal);
  return (
    <div class="sc-screen sc-summary">
      <div class="sc-scenario">
        <img src={svgDataUrl(paintThumbnail(battle))} alt="" />
        <div>
          <h2>{title}</h2>
          <p>{advice}</p>
          <Aside>{words.text("summary.rounds", { rounds: battle.round })}</Aside>
          <TaskButton name="report" onClick={saveReport}>
            {words.text("report.title")}
          </TaskButton>
        </div>
      </div>
      <table class="sc-figures">
        <thead>
          <tr>
            <th scope="col">{words.text("summary.squad")}</th>
            {counts.map((count) => (
              <th scope="col">{words.text(`summary.${count}`)}</th>
            ))}
          </tr>
        </thead>
        {standings.map(({ side, squads }) => {
          const aims = presentAims(words, ruleset, battle, side);
          return (
            <tbody key={side.id} style={{ "--sc-side": side.colour }}>
              <tr>
                <td colSpan={counts.length + 1}>
                  <h3>
                    <Swatch colour={side.colour} /> {words.name(side.name)}
                  </h3>
                </td>
              </tr>
              {squads.map((row) => (
                <tr key={row.squad.id}>
                  <th scope="row">{words.name(row.squad.name)}</th>
                  {counts.map((count) => (
                    <td>{count === "standing" ? row.standing - row.exited - row.reserve : row[count]}</td>
                  ))}
                </tr>
              ))}
              {aims && (
                <tr>
                  <td colSpan={counts.length + 1}>
                    <Aims aims={aims} open />
                  </td>
                </tr>
              )}
            </tbody>
          );
        })}
      </table>
    </div>
  );
}
