// A mail program in miniature. It knows how to hold mail; its user's scripts decide what to do
// with it. Run it with `node examples/tilde/mail.js`.
import { fileURLToPath } from "node:url";
import { hostFunction, t } from "@tidelock/core";
import { wasmoon } from "@tidelock/engine-wasmoon";
import { createTildeHost, readConfig } from "@tidelock/host-tilde";

const Mail = t.named("Mail", t.record({ id: t.integer, from: t.string, subject: t.string }));

/** @type {Map<number, import("@tidelock/core").Infer<typeof Mail>>} */
const inbox = new Map();

const scripts = await createTildeHost({
  engine: wasmoon(),
  folder: fileURLToPath(new URL("scripts", import.meta.url)),
  config: await readConfig(fileURLToPath(new URL("config.toml", import.meta.url))),
  events: { mail_received: t.describe(Mail, "A mail has arrived in the inbox.") },
  commands: {
    move: hostFunction(
      {
        description: "Moves a mail out of the inbox.",
        params: [
          ["id", t.integer],
          ["folder", t.literal("archive", "receipts", "spam")],
        ],
      },
      (id, folder) => {
        if (!inbox.delete(id)) throw new Error(`mail ${id} is not in the inbox`);
        console.log(`mail ${id} moved to ${folder}`);
      },
    ),
  },
  modules: {
    inbox: {
      list: hostFunction({ description: "The inbox, oldest first.", returns: t.list(Mail) }, () => [
        ...inbox.values(),
      ]),
    },
  },
});

const arrivals = [
  { id: 1, from: "zoe@example.org", subject: "Café on Friday? ☕ The usual place, at half past" },
  { id: 2, from: "shop@example.com", subject: "Your receipt for order 1182" },
  { id: 3, from: "prize@spam.example", subject: "You have won 🎉" },
  { id: 4, from: "ci@example.org", subject: "Nightly build passed" },
];
for (const mail of arrivals) {
  inbox.set(mail.id, mail);
  void scripts.emit("mail_received", mail);
}
await scripts.idle();

await scripts.pressKey("l");
await scripts.pressKey("ctrl+e");
await scripts.runCommand("count_sheep");
await scripts.pressKey("l");
await scripts.close();
