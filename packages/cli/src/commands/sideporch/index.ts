import type { Command } from "commander";
import { sideporchDefinitions } from "@tidelock/host-sideporch";
import { stdout } from "../../shared/terminal.js";
import { defineRecords } from "./records.js";
import { defineServe } from "./serve.js";
import { defineSettings } from "./settings.js";
import { defineSharing } from "./sharing.js";
import { defineTest } from "./test.js";

export function define(command: Command): void {
  defineTest(command);
  defineServe(command);
  defineRecords(command);
  defineSettings(command);
  defineSharing(command);
  command
    .command("definitions")
    .description("print the definitions that give an editor completion and checks")
    .action(() => stdout.text(sideporchDefinitions()));
}
