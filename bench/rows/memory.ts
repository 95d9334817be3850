/** The peak of memory over 1,000 simulated battles, against 100. */
import { reportGrowth } from "../race.ts";
import { simulation } from "../simulation.ts";

const CORES = 2;

const [few, many] = [simulation(100, CORES).megabytes, simulation(1000, CORES).megabytes];
reportGrowth(
  { work: "Peak memory over 1,000 battles", unit: "MB", measured: many, against: ["100 battles", few] },
  1.3,
);
