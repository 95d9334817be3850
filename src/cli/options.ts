import { type Command, InvalidArgumentError } from "commander";

/** The options that every command takes, before or after its name. */
export interface SharedOptions {
  json?: true;
  /** The path of a house rules file. */
  rules?: string;
}

export function sharedOptions(command: Command): SharedOptions {
  return command.optsWithGlobals<SharedOptions>();
}

/** A parser for an option such as `--battles <n>`. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^[+-]?\d+$/.test(text) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}
