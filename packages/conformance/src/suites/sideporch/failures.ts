import { join } from "node:path";
import { verify } from "../../verify.js";
import { onMessage, type SideporchCase } from "./case.js";
import type { Porch } from "./porch.js";

const usesEverything = onMessage(`
  sideporch.set("count", (sideporch.get("count") or 0) + 1)
  print(require("words").hello, sideporch.get("count"))
  print(#sideporch.secret("TOKEN"))`);

/** Backs up the running host and starts a new one on the backup. */
async function restore(porch: Porch, options: { withoutKey: boolean }): Promise<void> {
  const { store } = porch.host;
  await store.scripts.create({ kind: "library", name: "words", source: `return { hello = "hi" }` });
  await store.secrets.set("TOKEN", "open sesame");
  await porch.save(`${usesEverything} -- edited`);
  await porch.say("before");
  await store.backup(join(porch.folder, "backup"), options);
  await porch.open("backup");
  verify("the restored runs", porch.runs, [{ output: "hi\t1\n11" }]);
  verify("the restored versions", porch.host.store.scripts.history(porch.id).length, 2);
}

export const failureCases: readonly SideporchCase[] = [
  {
    id: "failures/syntax-error",
    behaviour: "A syntax error keeps the script from loading, and can be found before saving.",
    lua: `sideporch.post("general", "loaded")\nlocal x = )`,
    async check(porch) {
      verify("the findings", await porch.host.check(porch.script.source), [
        { code: "syntax", line: 2, column: 11, end_column: 12 },
      ]);
      verify("the error", porch.script.lastError, /^line 2: .*near '\)'/);
      verify("the status", porch.host.status(porch.id), { state: "failed" });
      verify("the posts", porch.posts, []);
    },
  },
  {
    id: "failures/handler-error",
    behaviour: "An error in a handler stops that call only, and shows until the next save.",
    lua: onMessage(`assert(message.text ~= "bad", "not that") print("handled")`),
    async check(porch) {
      verify("the failing run", await porch.say("bad"), { error: "line 1: not that" });
      verify("the next run", await porch.say("good"), { output: "handled", error: null });
      verify("the error after it", porch.script.lastError, "line 1: not that");
      verify("the script after a save", await porch.save(porch.script.source), { lastError: null });
    },
  },
  {
    id: "failures/load-error",
    behaviour: "An error while loading keeps the automation from running until it is fixed.",
    lua: `${onMessage(`print("handled")`)}\nerror("not ready")`,
    async check(porch) {
      verify("the error", porch.script.lastError, "line 2: not ready");
      verify("the run of a message", await porch.say("hello"), undefined);
      verify("the webhook's answer", await porch.callWebhook(), { status: 503 });
      await porch.save(onMessage(`print("handled")`));
      verify("the run after the fix", await porch.say("hello"), { output: "handled" });
    },
  },
  {
    id: "backup/with-key",
    behaviour: "A backup covers scripts, libraries, history and data and, with its key, secrets.",
    lua: usesEverything,
    async check(porch) {
      await restore(porch, { withoutKey: false });
      verify("the next run", await porch.say("after"), { output: "hi\t2\n11", error: null });
    },
  },
  {
    id: "backup/without-key",
    behaviour: "Without secret.key a restore has everything but the secrets' values.",
    lua: usesEverything,
    async check(porch) {
      await restore(porch, { withoutKey: true });
      verify("the secrets", porch.host.store.secrets.list(), [{ name: "TOKEN", readable: false }]);
      verify("the next run", await porch.say("after"), {
        output: "hi\t2",
        error: /TOKEN cannot be read/,
      });
    },
  },
];
