import { reasonOf } from "../../formats/unreadable.ts";
import { words } from "../client/language.ts";
import { holdsLease } from "../socket/lease.ts";
import { checkDocumentsMatch, DOCUMENT_STEPS } from "./document-steps.ts";
import { INTERFACE_STEPS } from "./interface-steps.ts";
import { PLAYER_STEPS } from "./player-steps.ts";
import { Scratch } from "./scratch.ts";
import { check, type Step, withTimeout } from "./step.ts";

export interface Finding {
  readonly step: string;
  readonly verdict: "passed" | "failed" | "skipped";
  readonly detail?: string;
}

const BUILD: Step = {
  id: "build",
  async run(scratch) {
    await scratch.build();
    checkDocumentsMatch(scratch);
  },
};

const CLEAN_UP: Step = {
  id: "cleanUp",
  async run(scratch) {
    try {
      await scratch.waitForReferee();
      await scratch.restoreView();
    } finally {
      await scratch.discard();
    }
  },
};

/** Runs each step on a scratch battle, then deletes that battle whatever the results. */
export async function checkSelf(report: (finding: Finding) => void): Promise<void> {
  const scratch = new Scratch();
  report(await attempt(BUILD, scratch));
  for (const step of [...DOCUMENT_STEPS, ...INTERFACE_STEPS, ...PLAYER_STEPS]) {
    const isPossible = scratch.isBuilt && (step.isPossible?.() ?? true);
    report(isPossible ? await attempt(step, scratch) : { step: step.id, verdict: "skipped" });
  }
  report(await attempt(CLEAN_UP, scratch));
}

/** The report names no user, world or address, since it is meant to be posted publicly. */
export function reportOn(findings: readonly Finding[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const lines = findings.map(({ step, verdict, detail }) => {
    const line = `[${words().text(`selfCheck.${verdict}`)}] ${step}: ${words().text(`selfCheck.step.${step}`)}`;
    return detail === undefined ? line : `${line}\n    ${detail.replaceAll(location.origin, "")}`;
  });
  return [
    `Scaramuccia ${game.system.version}, Foundry ${game.release.version}, ${game.i18n.lang}`,
    navigator.userAgent,
    words().text("selfCheck.modules", { modules: modules.join(", ") || "-" }),
    words().text(holdsLease() ? "selfCheck.refereeHere" : "selfCheck.refereeElsewhere"),
    "",
    ...lines,
  ].join("\n");
}

/** The referee and the canvas report errors on `window`, so an uncaught error fails the current step. */
async function attempt(step: Step, scratch: Scratch): Promise<Finding> {
  const listening = new AbortController();
  const uncaught: string[] = [];
  addEventListener("error", ({ message }) => uncaught.push(message), listening);
  addEventListener("unhandledrejection", ({ reason }) => uncaught.push(String(reason)), listening);
  try {
    await withTimeout(step.run(scratch));
    check("window.onerror", uncaught, []);
    return { step: step.id, verdict: "passed" };
  } catch (error) {
    const detail = reasonOf(error);
    const causes = uncaught.filter((message) => !detail.includes(message));
    return { step: step.id, verdict: "failed", detail: [detail, ...causes].join("\n    ") };
  } finally {
    listening.abort();
  }
}
