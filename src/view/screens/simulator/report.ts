import type { Run } from "../../../opponent/simulator/run.ts";
import type { Tally } from "../../../opponent/simulator/tally.ts";
import { download, fileName } from "../../files/download.ts";
import { pageOf } from "../../files/print.ts";
import { render } from "../../templates.ts";
import type { Words } from "../../language/words.ts";
import { presentFindings } from "./findings.ts";

export function reportOf(words: Words, run: Run, tally: Tally): string {
  const { name, description, ruleset } = run.start;
  const data = {
    description: words.name(description),
    ruleset: words.text(`ruleset.${ruleset}`),
    digest: tally.digest,
  };
  return pageOf(
    words,
    words.name(name),
    render(words, "simulator/report", { ...data, ...presentFindings(words, run, tally) }),
  );
}

/** Returns the HTML of the report's plots, which the screen shows too. */
export function plotsOf(words: Words, run: Run, tally: Tally): string {
  return render(words, "simulator/findings", presentFindings(words, run, tally));
}

export function downloadReport(words: Words, run: Run, tally: Tally): void {
  const title = `${words.name(run.start.name)} ${words.text("simulator.reportTitle")}`;
  download(reportOf(words, run, tally), fileName(title, "html"), "html");
}
