import { isInternalAddress } from "@tidelock/host-sideporch";
import { containing, verify } from "../../verify.js";
import { onMessage, type SideporchCase } from "./case.js";
import { ada } from "./porch.js";

export const sandboxCases: readonly SideporchCase[] = [
  {
    id: "sandbox/own-state",
    behaviour: "Each automation has a Lua state of its own, which lasts from one call to the next.",
    lua: onMessage(`count = (count or 0) + 1; print(count, other, string.other)`),
    async check(porch) {
      await porch.add(`other, string.other, count = 1, 1, 100`);
      await porch.say("one");
      verify("the second run", await porch.say("two"), { output: "2\tnil\tnil" });
    },
  },
  {
    id: "sandbox/own-thread",
    behaviour: "An automation that is blocked, even inside a sort, does not hold up another.",
    lua: onMessage(`
      table.sort({ 2, 1 }, function(a, b) sideporch.http.get(message.text) return a < b end)
      sideporch.post("general", "released")`),
    async check(porch) {
      await porch.allowPrivateNetworks();
      await porch.add(`sideporch.command("ping", function(c) sideporch.respond(c, "pong") end)`);
      let answers: readonly string[] | undefined;
      // The server answers only once the other automation has.
      const url = await porch.serve(async (_, response) => {
        answers = await porch.chat.type(ada, "general", "/ping");
        response.end();
      });
      await porch.say(url);
      verify("the other automation's answers", answers, ["pong"]);
      verify("the posts", porch.posts, ["released"]);
    },
  },
  {
    id: "sandbox/neighbours",
    behaviour: "Automations that fail or loop do not stop another.",
    lua: onMessage(`sideporch.reply(message, "still here")`),
    async check(porch) {
      await porch.add(`${onMessage(`error("broken")`)} ${onMessage("while true do end")}`);
      await porch.say("one");
      await porch.say("two");
      verify("the posts", porch.posts, ["still here", "still here"]);
    },
  },
  {
    id: "sandbox/lua-5.4",
    behaviour: "Scripts are Lua 5.4.",
    needs: { version: { lua: "5.4" }, integerBits: 64 },
    lua: `local version <const> = _VERSION; print(version, math.maxinteger)`,
    check: ({ runs }) => verify("the runs", runs, [{ output: "Lua 5.4\t9223372036854775807" }]),
  },
  {
    id: "sandbox/libraries-present",
    behaviour: "Scripts have the base functions, string, table, math, utf8 and coroutine.",
    lua: `print(string.upper("a"), table.concat({ 1, 2 }), math.floor(1.5), utf8.char(233),
      coroutine.wrap(function() coroutine.yield("c") end)(), select("#", pcall(error)))`,
    check: ({ runs }) => verify("the runs", runs, [{ output: "A\t12\t1\té\tc\t2" }]),
  },
  {
    id: "sandbox/machine-absent",
    behaviour:
      "There is no os, io, debug, load, dofile or loadfile, nor anything else of the host.",
    lua: `
      local names = {}
      for name in pairs(_G) do names[#names + 1] = name end
      table.sort(names)
      print(table.concat(names, " "), string.dump)`,
    check({ runs }) {
      const output =
        "_G _VERSION assert coroutine error getmetatable ipairs math next pairs pcall print " +
        "rawequal rawget rawlen rawset require select setmetatable sideporch string table " +
        "tonumber tostring type utf8 warn xpcall\tnil";
      verify("the runs", runs, [{ output }]);
    },
  },
  {
    id: "sandbox/private-networks",
    behaviour: "Private, loopback and link-local addresses are refused until an admin allows them.",
    lua: onMessage(`print(sideporch.http.get(message.text).body)`),
    async check(porch) {
      const ranges = ["10.1.2.3", "192.168.0.9", "127.0.0.1", "169.254.7.7", "fd12::1", "fe80::1"];
      verify(
        "the addresses let through",
        ranges.filter((it) => !isInternalAddress(it)),
        [],
      );
      let requests = 0;
      const url = await porch.serve((_, response) => response.end(`request ${++requests}`));
      verify("the first run", await porch.say(url), { error: /127.0.0.1 is an internal address/ });
      await porch.allowPrivateNetworks();
      verify("the second run", await porch.say(url), { error: null, output: /\nrequest 1$/ });
    },
  },
  {
    id: "sandbox/public-channels-only",
    behaviour: "Automations neither see nor reach private channels and direct messages.",
    lua: `
      for _, event in ipairs({ "message", "reaction", "channel_created" }) do
        sideporch.on(event, function(e) print(e.text or e.emoji or e.channel) end)
      end
      sideporch.command("leak", function(command)
        sideporch.respond(command, "[" .. command.channel .. "]")
        sideporch.post("staff", "in")
        sideporch.reply(command, "in")
      end)`,
    async check(porch) {
      const { chat } = porch;
      chat.createChannel(ada, "staff", "private");
      chat.createChannel(ada, "ada-bob", "direct");
      for (const name of ["staff", "ada-bob"])
        chat.react(chat.say(ada, name, "hush").id, "eyes", ada);
      await porch.say("hello");
      verify("the runs", porch.runs, [{ output: "hello" }]);
      verify("the answers", await chat.type(ada, "staff", "/leak"), ["[]"]);
      await porch.host.idle();
      verify("the posts", porch.posts, []);
      verify("the runs", porch.runs, containing({ error: /no public channel with that name/ }));
      verify("the runs", porch.runs, containing({ error: /is not in a public channel/ }));
    },
  },
  {
    id: "sandbox/no-membership",
    behaviour: "Automations cannot learn who is in a private channel, whatever the chat reports.",
    lua: `
      sideporch.on("member_joined", function(e) print(e.username) end)
      sideporch.on("channel_created", function(e) print(sideporch.json.encode(e)) end)`,
    async check(porch) {
      const staff = { id: 7, name: "staff", kind: "private", members: ["ada"] } as const;
      porch.host.dispatch({ type: "member_joined", by: ada, channel: staff });
      porch.host.dispatch({
        type: "channel_created",
        by: ada,
        channel: { ...staff, kind: "public" },
      });
      await porch.host.idle();
      const output =
        '{"channel":"staff","channel_id":7,"event":"channel_created","user":"Ada","username":"ada"}';
      verify("the runs", porch.runs, [{ output }]);
    },
  },
  {
    id: "sandbox/no-chain-reactions",
    behaviour: "An automation's posts and reactions trigger no automation.",
    lua: onMessage(`sideporch.reply(message, "echo") sideporch.react(message, "tada")`),
    async check(porch) {
      const watcher = await porch.add(`
        sideporch.on_message(function(m) print(m.text) end)
        sideporch.on_reaction(function(e) print(e.emoji) end)`);
      await porch.say("hello");
      verify("the chat", porch.chat.messages, [
        { reactions: [{ emoji: "tada" }] },
        { text: "echo" },
      ]);
      verify("the other's runs", porch.host.store.scripts.runs(watcher), [{ output: "hello" }]);
    },
  },
];
