import { reasonOf } from "../../formats/unreadable.ts";
import { words } from "../client/language.ts";
import { holdsLease } from "../socket/lease.ts";
import { demandFaithfulDocuments, DOCUMENT_STEPS } from "./document-steps.ts";
import { INTERFACE_STEPS } from "./interface-steps.ts";
import { PLAYER_STEPS } from "./player-steps.ts";
import { Scratch } from "./scratch.ts";
import { demand, type Step, withinPatience } from "./step.ts";

export interface Finding {
  readonly step: string;
  readonly verdict: "passed" | "failed" | "skipped";
  readonly detail?: string;
}

const BUILD: Step = {
  id: "build",
  async run(scratch) {
    await scratch.build();
    demandFaithfulDocuments(scratch);
  },
};

const CLEAN_UP: Step = {
  id: "cleanUp",
  async run(scratch) {
    try {
      await scratch.rest();
      await scratch.goHome();
    } finally {
      await scratch.discard();
    }
  },
};

/** Tries each step on a scratch battle, and removes that battle whatever came of them. */
export async function checkSelf(tell: (finding: Finding) => void): Promise<void> {
  const scratch = new Scratch();
  tell(await attempt(BUILD, scratch));
  for (const step of [...DOCUMENT_STEPS, ...INTERFACE_STEPS, ...PLAYER_STEPS]) {
    const isPossible = scratch.isBuilt && (step.isPossible?.() ?? true);
    tell(isPossible ? await attempt(step, scratch) : { step: step.id, verdict: "skipped" });
  }
  tell(await attempt(CLEAN_UP, scratch));
}

/** It names no user, world or address, since it is meant to be made public. */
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

/** The referee and the canvas report their faults to the window, so those fail the step during which they come. */
async function attempt(step: Step, scratch: Scratch): Promise<Finding> {
  const listening = new AbortController();
  const uncaught: string[] = [];
  addEventListener("error", ({ message }) => uncaught.push(message), listening);
  addEventListener("unhandledrejection", ({ reason }) => uncaught.push(String(reason)), listening);
  try {
    await withinPatience(step.run(scratch));
    demand("window.onerror", uncaught, []);
    return { step: step.id, verdict: "passed" };
  } catch (error) {
    const detail = reasonOf(error);
    const causes = uncaught.filter((message) => !detail.includes(message));
    return { step: step.id, verdict: "failed", detail: [detail, ...causes].join("\n    ") };
  } finally {
    listening.abort();
  }
}
