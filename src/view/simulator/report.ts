import styles from "../../../styles/report.scss?inline";
import type { Run } from "../../opponent/simulator/run.ts";
import type { Tally } from "../../opponent/simulator/tally.ts";
import { render } from "../html/templates.ts";
import type { Words } from "../language/words.ts";
import { presentFindings } from "./findings.ts";

/** One HTML page that needs nothing else: no script, no font and no picture from elsewhere. */
export function reportOf(words: Words, run: Run, tally: Tally): string {
  const { name, description, ruleset } = run.start;
  return render(words, "simulator/report", {
    language: words.language,
    name: words.name(name),
    description: words.name(description),
    ruleset: words.text(`ruleset.${ruleset}`),
    digest: tally.digest,
    styles,
    ...presentFindings(words, run, tally),
  });
}
