import fc from "fast-check";

const names = ["a", "b", "c", "d"];
const oneOf = (...choices: string[]) => fc.constantFrom(...choices);
const name = oneOf(...names);

const literal = fc.oneof(
  { weight: 4, arbitrary: fc.integer({ min: -130, max: 300 }).map((n) => `(${n})`) },
  { weight: 2, arbitrary: oneOf("0.5", "-2.25", "3.0", "1e100", "(1/0)", "-0.0", "2^53") },
  { weight: 1, arbitrary: oneOf("math.maxinteger", "math.mininteger", "9007199254740993") },
  { weight: 1, arbitrary: oneOf('"10"', '"x"', '""', '"1.5"', '("long "):rep(12)', '"é\\0"') },
  { weight: 1, arbitrary: oneOf("nil", "true", "false", "object", "#list", "list[2]", "record.x") },
);

const operator = oneOf(..."+ + - - * * / // % ^ < <= > >= == ~= .. & | ~ << >> and or".split(" "));

const { statement } = fc.letrec<{ expression: string; statement: string }>((tie) => {
  const [e, s] = [tie("expression"), tie("statement")];
  // A template whose holes are filled at random.
  const form = (parts: TemplateStringsArray, ...holes: fc.Arbitrary<string>[]) =>
    fc.tuple(...holes).map((texts) => String.raw(parts, ...texts));
  return {
    expression: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(name, literal),
      form`(${name} ${operator} ${name})`,
      form`(${e} ${operator} ${e})`,
      form`(${oneOf("-", "not ", "~", "#")} ${e})`,
      form`${oneOf("math.abs", "math.floor", "tonumber", "math.type", "second", "twice")}(${e})`,
      form`select("#", second(${e}, ${e}, ${e}))`,
      form`(("%d|%5s"):format(${e}, describe(${e})))`,
      form`(describe(${e}):${oneOf("sub(2, -2)", "upper()", "gsub('%d', '%0%0')", "rep(3, '-')")})`,
      form`({ ${e}, ${e}, key = ${e} })[${oneOf("1", "2", "3", '"key"')}]`,
    ),
    statement: fc.oneof(
      { maxDepth: 3 },
      form`note(${e})`,
      form`${name} = ${e}`,
      form`${oneOf("list[#list + 1]", "list[2]", "record.x", "record.y", "record.z")} = ${e}`,
      form`record["k" .. describe(${e})] = ${e}`,
      form`table.${oneOf("insert(list, 1, a)", "remove(list)", "sort(list)", "insert(list, b)")}`,
      form`if ${e} then ${s} else ${s} end`,
      form`for i = 1, 3 do c = i; ${s} end`,
      form`for i, v in ipairs(list) do note(i, v) if i > 4 then break end ${s} end`,
      form`do local n = 0 for k, v in pairs(record) do n = n + #k end note(n) ${s} end`,
      form`note(pcall(function(...) ${s}; ${s}; return ... end, ${e}))`,
      form`note(xpcall(function() ${s}; error(${e}) end, describe))`,
      form`for v in coroutine.wrap(function() ${s}; coroutine.yield(${e}); ${s} end) do note(v) end`,
      form`do local guard <close> = object; ${s} end`,
      form`collectgarbage(${oneOf("", '"step"')})`,
    ),
  };
});

// It is all one line, since stock wasmoon gives a division by zero the wrong one.
const preamble = `
  local log, list, record = {}, { 3, 1, 2 }, { x = 1 }
  local a, b, c, d = 1, 2.5, -7, 40
  local function describe(value)
    if value ~= value then return "nan" end
    return type(value) == "table" and "table" or tostring(value):sub(1, 200)
  end
  local function note(...) for i = 1, select("#", ...) do log[#log + 1] = describe((select(i, ...))) end end
  local function second(_, ...) return ... end
  local function twice(x, missing) return x + x, missing end
  local object = setmetatable({}, {
    __add = function() return 1 end, __lt = function() return true end, __len = function() return 9 end,
    __concat = function() return "joined" end, __close = function() note("closed") end,
  })`.replaceAll("\n", " ");

/** Random Lua programs that end, and return a log of everything they computed. */
export const programs = fc.array(statement, { minLength: 15, maxLength: 30 }).map((statements) => {
  const body = statements.map((code) => `note(pcall(function() ${code} end))`).join(" ");
  const report = `return (("%q"):format(table.concat(log, " ")):gsub("[\\128-\\255]", string.byte))`;
  const program = `${preamble} ${body} note(a, b, c, d, #list) ${report}`;
  return `return assert(load([=[${program}]=], "=program"))()`;
});
