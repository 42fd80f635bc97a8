import { defaultLimits, type Limits } from "@tidelock/core";
import { Option, type Command } from "commander";
import { formatCount, formatSize, parseCount, parseSize } from "./quantities.js";

const flags: Readonly<Record<keyof Limits, readonly [flag: string, help: string]>> = {
  instructions: ["--instructions <n>", "VM instructions"],
  timeMs: ["--time-ms <n>", "wall-clock milliseconds"],
  memoryBytes: ["--memory <size>", "live script heap"],
  stringBytes: ["--string <size>", "any one string"],
  outputLines: ["--output-lines <n>", "lines of output kept"],
  outputBytes: ["--output-bytes <size>", "bytes of output kept"],
  sourceBytes: ["--source <size>", "the script itself"],
};

const names = Object.keys(flags) as (keyof Limits)[];

/** Adds an option for each limit. `defaults` are a host's own, for the help text. */
export function addLimitOptions(command: Command, defaults: Partial<Limits> = {}): Command {
  for (const name of names) {
    const isSize = name.endsWith("Bytes");
    const shown = (isSize ? formatSize : formatCount)(defaults[name] ?? defaultLimits[name]);
    const [flag, help] = flags[name];
    const option = new Option(flag, `${help} (default: ${shown})`);
    command.addOption(option.argParser(isSize ? parseSize : parseCount).helpGroup("Limits:"));
  }
  return command;
}

/** The limits that were given on the command line, and no others. */
export function limitsOf(options: object): Partial<Limits> {
  const given = options as Record<string, number | undefined>;
  const pairs = names.map((name) => [name, given[new Option(flags[name][0]).attributeName()]]);
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined)) as Partial<Limits>;
}
