import { setUpOf } from "../../formats/own-scenarios.ts";
import { reasonOf } from "../../formats/unreadable.ts";
import { whyNotSimulated } from "../../opponent/simulator/can-simulate.ts";
import { MOST_BATTLES, MOST_SEED, type Run, simulate } from "../../opponent/simulator/run.ts";
import { NO_BATTLES } from "../../opponent/simulator/tally.ts";
import { explain } from "../../rules/commands/refusal.ts";
import { download, fileName } from "../files/download.ts";
import { closeOnLeaving, type Host, type HostWindow, type Seat } from "../host.ts";
import { fieldOf } from "../html/form.ts";
import { Live } from "../html/live.ts";
import { render } from "../html/templates.ts";
import { namesOf } from "../language/words.ts";
import { presentFindings } from "./findings.ts";
import { reportOf } from "./report.ts";
import { webWorkers } from "./threads.ts";

/** Milliseconds between redrawings of the plots while battles come in. */
const REDRAW = 400;

/** Lets the computer play the scenario of a battle many times, and shows how it goes. */
export function simulatorScreen(host: Host, seat: Seat): HostWindow {
  const { journal } = seat;
  const { words } = host;
  return {
    id: "simulator",
    title: words.text("menu.simulator"),
    width: 680,
    mount(element, close) {
      const stopWatching = closeOnLeaving(host, seat, close);
      let run: Run = { start: setUpOf(journal), battles: 100, seed: 1 };
      let asked = { battles: run.battles, seed: run.seed };
      let tally = NO_BATTLES;
      let running: AbortController | undefined;
      let trouble: string | undefined;

      const html = (): string =>
        render(words, "simulator/screen", {
          ...asked,
          name: words.name(run.start.name),
          most: { battles: MOST_BATTLES, seed: MOST_SEED },
          running: running !== undefined,
          progress: (running ?? tally.battles > 0) && { played: tally.battles, battles: run.battles },
          findings: tally.battles > 0 && presentFindings(words, run, tally),
          trouble,
        });

      const test = async (): Promise<void> => {
        running = new AbortController();
        const redrawing = setInterval(() => live.refresh(), REDRAW);
        live.refresh();
        try {
          await simulate(run, webWorkers(host), {
            signal: running.signal,
            onProgress: (sofar) => (tally = sofar),
          });
        } catch (error) {
          trouble = words.text("simulator.failed", {
            reason: reasonOf(error),
          });
        }
        clearInterval(redrawing);
        running = undefined;
      };

      const live: Live = new Live(element, html, {
        async start(_data, form) {
          if (running) return;
          asked = {
            battles: Number(fieldOf(form, "battles").value),
            seed: Number(fieldOf(form, "seed").value),
          };
          run = { ...asked, start: setUpOf(journal) };
          tally = NO_BATTLES;
          const refusal = whyNotSimulated(host.games.get(journal.ruleset.id), run.start);
          trouble = refusal && words.say(explain(refusal), namesOf(run.start));
          if (!refusal) await test();
          live.refresh();
        },
        stop: () => running?.abort(),
        saveReport() {
          const name = fileName(
            `${words.name(run.start.name)} ${words.text("simulator.reportTitle")}`,
            "html",
          );
          download(reportOf(words, run, tally), name, "html");
        },
      });
      return () => {
        stopWatching();
        running?.abort();
        live.dispose();
      };
    },
  };
}
