/** A simulation on two cores, against one. It is timed by the clock, so the machine must be idle. */
import assert from "node:assert/strict";
import { reportFaster } from "../race.ts";
import { CAN_CONFINE, simulation } from "../simulation.ts";

const BATTLES = 1000;

const [one, two] = [simulation(BATTLES, 1), simulation(BATTLES, 2)];
assert.equal(two.digest, one.digest);
reportFaster(
  {
    work: `${BATTLES.toLocaleString("en")} battles on two cores`,
    unit: "s",
    measured: two.seconds,
    against: [CAN_CONFINE ? "one core" : "one thread", one.seconds],
  },
  1.7,
);
