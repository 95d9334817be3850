import type { Meanings } from "../../../view/meanings.ts";

export const meanings: Meanings = {
  notes: {
    moveBegins: { part: "other", heading: true },
    squadsMeet: { inChat: true },
    wipedOut: { weight: "loss" },
  },
  rolls: { fall: { part: "move", tallied: true } },
  outcomes: {},
};
