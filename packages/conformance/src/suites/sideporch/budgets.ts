import { between, verify } from "../../verify.js";
import { onMessage, type SideporchCase } from "./case.js";
import { ada, withFastTimeouts } from "./porch.js";

const fine = { error: null };

export const budgetCases: readonly SideporchCase[] = [
  {
    id: "limits/instructions",
    behaviour: "Each handler call may run 2,000,000 instructions.",
    lua: onMessage(`for _ = 1, tonumber(message.text) do end print("done")`),
    async check(porch) {
      verify("a run just under", await porch.say("1999000"), fine);
      verify("a run just over", await porch.say("2001000"), {
        error: "line 1: stopped: the script ran too long",
      });
      verify("the next run", await porch.say("1999000"), fine);
    },
  },
  {
    id: "limits/actions",
    behaviour: "Each handler call may make 20 posts and reactions.",
    lua: onMessage(`
      sideporch.react(message, "eyes")
      for _ = 2, tonumber(message.text) do sideporch.post("side", "hi") end`),
    async check(porch) {
      verify("a run with 20", await porch.say("20"), fine);
      verify("a run with 21", await porch.say("21"), {
        error: /stopped: too many posts or reactions/,
      });
      verify("the number of posts", porch.posts.length, 2 * 19);
    },
  },
  {
    id: "limits/requests",
    behaviour: "Each handler call may make 10 HTTP requests.",
    lua: onMessage(`
      local count, url = message.text:match("(%d+) (.+)")
      for _ = 1, tonumber(count) do sideporch.http.get(url) end`),
    async check(porch) {
      await porch.allowPrivateNetworks();
      let requests = 0;
      const url = await porch.serve((_, response) => response.end(String(++requests)));
      verify("a run with 10", await porch.say(`10 ${url}`), fine);
      verify("a run with 11", await porch.say(`11 ${url}`), {
        error: /stopped: more than 10 HTTP/,
      });
      verify("the number of requests", requests, 20);
    },
  },
  {
    id: "limits/http-timeout",
    behaviour: "A request times out after 10 seconds by default, and after 30 at most.",
    lua: onMessage(`
      print(pcall(sideporch.http.get, message.text))
      print(pcall(sideporch.http.get, message.text, { timeout = 3600 }))`),
    async check(porch) {
      await porch.allowPrivateNetworks();
      const url = await porch.serve(() => {});
      verify("the waits", await withFastTimeouts(() => porch.say(url)), {
        result: { output: /no answer within 10 seconds[^]*no answer within 30 seconds/ },
        ranOut: [10, 30],
      });
    },
  },
  {
    id: "limits/memory",
    behaviour: "An automation may hold 16 MB, over all its calls.",
    lua: `local kept = {}
      ${onMessage(`
        for _ = 1, tonumber(message.text) do kept[#kept + 1] = ("x"):rep(256 * 1024) end
        print(#kept)`)}`,
    async check(porch) {
      verify("a run that keeps 14 MB", await porch.say("56"), fine);
      verify("a run that keeps 4 MB more", await porch.say("16"), {
        error: /stopped: the script used too much memory/,
      });
    },
  },
  {
    id: "limits/script-length",
    behaviour: "A script may be 100 kB long.",
    lua: `print("loaded") --`.padEnd(100_000, "-"),
    async check(porch) {
      verify("the runs", porch.runs, [{ output: "loaded" }]);
      const refusal = await porch.save(`${porch.script.source}-`).catch((error: unknown) => error);
      verify("a longer save", refusal, { message: "Keep the script under 100 kB." });
    },
  },
  {
    id: "limits/saved-data",
    behaviour: "Saved data has keys of up to 200 bytes and values of up to 64 kB.",
    lua: `
      local key, value = ("é"):rep(100), ("é"):rep(32768)
      sideporch.set(key, value)
      print(sideporch.get(key) == value)
      print(pcall(sideporch.set, key .. "!", ""))
      print(pcall(sideporch.set, key, value .. "!"))`,
    check(porch) {
      const output = /^true(\nfalse\t.*sideporch.set: key or value is too long){2}$/;
      verify("the runs", porch.runs, [{ output }]);
      verify("the number of keys", porch.host.store.scripts.data(porch.id).size, 1);
    },
  },
  {
    id: "limits/every",
    behaviour: "A timer's interval is at least 10 seconds.",
    lua: `sideporch.every(10, print)\nsideporch.every(9, print)`,
    check: ({ script }) =>
      verify("the error", script.lastError, "line 2: sideporch.every: use at least 10 seconds"),
  },
  {
    id: "limits/buttons",
    behaviour: "A message may have 5 buttons.",
    lua: onMessage(`
      local buttons = {}
      for i = 1, tonumber(message.text) do buttons[i] = { label = i } end
      sideporch.reply(message, "pick", { buttons = buttons })`),
    async check(porch) {
      await porch.say("5");
      verify("the buttons", porch.chat.messages[1]?.buttons?.length, 5);
      verify("a run with 6", await porch.say("6"), { error: /can have at most 5 buttons/ });
      verify("the posts", porch.posts, ["pick"]);
    },
  },
  {
    id: "limits/answer-wait",
    behaviour: "A webhook or a command is waited for 15 seconds.",
    lua: `
      local function dawdle() sideporch.http.get(sideporch.secret("URL"), { timeout = 30 }) end
      sideporch.on_webhook(dawdle)
      sideporch.command("slow", dawdle)`,
    async check(porch) {
      await porch.allowPrivateNetworks();
      await porch.host.store.secrets.set("URL", await porch.serve(() => {}));
      const waits = await withFastTimeouts(() =>
        Promise.all([porch.callWebhook(), porch.chat.type(ada, "general", "/slow")]),
      );
      verify("the waits", waits, {
        result: [
          { status: 504 },
          ["The `/slow` command failed: The command did not answer in time."],
        ],
        ranOut: [between(14, 15), between(14, 15)],
      });
      // Deleting ends the calls that are still waiting.
      await porch.host.store.scripts.delete(porch.id);
    },
  },
  {
    id: "limits/runs-kept",
    behaviour: "The log keeps the newest 100 runs.",
    lua: onMessage(`print(message.text)`),
    async check(porch) {
      for (let i = 1; i <= 60; i++) porch.chat.say(ada, "general", String(i));
      await porch.open("live");
      for (let i = 61; i <= 120; i++) porch.chat.say(ada, "general", String(i));
      await porch.open("live");
      const newest = Array.from({ length: 100 }, (_, i) => ({ output: String(120 - i) }));
      verify("the runs", porch.runs, newest);
    },
  },
  {
    id: "limits/versions-kept",
    behaviour: "The history keeps the newest 50 versions.",
    lua: "-- 0",
    async check(porch) {
      await Promise.all(Array.from({ length: 60 }, (_, i) => porch.save(`-- ${i + 1}`)));
      const newest = Array.from({ length: 50 }, (_, i) => ({ source: `-- ${60 - i}` }));
      verify("the history", porch.host.store.scripts.history(porch.id), newest);
    },
  },
  {
    id: "limits/stops-hold",
    behaviour: "A handler that goes over a limit stops, even inside pcall, and the error shows.",
    lua: `
      local excesses = {
        loop = function() while true do end end,
        grow = function() local s = "x" while true do s = s .. s end end,
        post = function() while true do sideporch.post("side", "hi") end end,
      }
      ${onMessage(`pcall(excesses[message.text]) sideporch.set("survived", message.text)`)}`,
    async check(porch) {
      for (const excess of ["loop", "grow", "post"]) {
        const run = await porch.say(excess);
        verify(`the run of ${excess}`, run, { error: /stopped: / });
        verify("the last error", porch.script.lastError, run?.error);
      }
      verify("the saved data", [...porch.host.store.scripts.data(porch.id)], []);
    },
  },
  {
    id: "limits/test-run-instructions",
    behaviour: "A test run reports how many instructions it used.",
    lua: onMessage(`for _ = 1, tonumber(message.text) do end`),
    async check({ host, script: { source } }) {
      const report = await host.test({ source, trigger: { kind: "message", text: "500000" } });
      verify("the report", report, {
        ok: true,
        called: 1,
        instructions: between(500_000, 500_200),
      });
    },
  },
];
