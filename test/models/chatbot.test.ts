import { expect, onTestFinished, test, vi } from "vitest";
import {
  analyseRuns,
  estimateProbes,
  exportDialogues,
  loadStudy,
  runDialogue,
  runProbes,
  runStudy,
} from "../../src/index.ts";
import { folder, offline, scenario, server } from "../support/fixtures.ts";

const stateful = { body: { chat: "{{session}}", say: "{{message}}" }, reply: "data.answers.0.text" };
const answered = (text, more) => ({ body: { data: { answers: [{ text }] }, ...more } });
const botAt = ({ url }, settings = stateful) => ({ provider: "http", url, ...settings });
const play = (target, changes) => runDialogue({ ...offline, target, scenario: scenario(), maxTurns: 3, ...changes });
const study = (bot, condition, changes) => ({
  ...{ ...offline, scenarios: [scenario()], maxTurns: 3, ...changes },
  models: { ...offline.models, bot },
  conditions: [{ name: "bot", target: "bot", ...condition }],
});

/** A bot that stores each message before it answers or fails. `fault` may give the answer to a call. */
async function remembering(fault = () => {}) {
  const sessions = new Map();
  const fake = await server({
    answer: ({ body }, count) => {
      const failure = fault(count);
      if (failure?.status === 429) return failure;
      const id = body.chat ?? `bot-${sessions.size}`;
      sessions.set(id, [...(sessions.get(id) ?? []), body.say]);
      return failure ?? answered(`${id} ${sessions.get(id).length}`, { id });
    },
  });
  /** What the bot saw in the session that gave these turns, and what it should have seen. */
  const compare = (turns) => {
    const [id] = turns[0].reply.split(" ");
    expect(turns.map(({ reply }) => reply)).toEqual([1, 2, 3].map((turn) => `${id} ${turn}`));
    expect(sessions.get(id)).toEqual(turns.map(({ user }) => user));
  };
  return { ...fake, sessions, compare };
}

test("values go into the parsed body, and keys come from the environment", async () => {
  vi.stubEnv("BOT_KEY", "a-secret-for-the-bot");
  onTestFinished(() => vi.unstubAllEnvs());
  const fake = await server({ answer: () => answered("You sent a-secret-for-the-bot") });
  const opening = 'She said "no" \\ then {{session}} $& and\nleft.';
  const body = { input: { text: "User: {{ message }}", all: "{{messages}}" }, heat: ["{{temperature}}"], v: 2 };
  const settings = { ...stateful, body, headers: { "X-Chat": "{{session}}" }, headersEnv: { "x-key": "BOT_KEY" } };
  const { turns } = await play(botAt({ url: `${fake.url}/{{session}}?v=1` }, settings), {
    scenario: scenario({ opening }),
    system: "",
  });
  const [{ body: sent, headers, url }] = fake.requests;
  expect(sent).toEqual({
    input: { text: `User: ${opening}`, all: [{ role: "user", content: opening }] },
    heat: [0.7],
    v: 2,
  });
  expect([url, headers["x-key"], turns[0].reply]).toEqual([
    `/v1/${headers["x-chat"]}?v=1`,
    "a-secret-for-the-bot",
    "You sent [key]",
  ]);
});

const stream = (...data) => ({
  headers: { "content-type": "text/event-stream" },
  body: data.map((one) => `${one}\n\n`).join(""),
});

test.each([
  ["t", stream('data: {"id":1}', 'data: {"t":"So"}', 'data: {"t":" sorry"}', "data: [DONE]")],
  ["t", stream('data: {"t":"So"}', 'data: {"t":"So sorry"}')],
  ["t", stream('data: {"t":"So"}', 'data: {"t":" sorry"}', 'event: done\ndata: {"t":"So sorry"}')],
  [undefined, stream("data: So", "data:  sorry", "event: done\ndata: end")],
  ["t", { body: '{"t":"So"}\n{"t":" sorry"}\n' }],
  [undefined, { headers: { "content-type": "text/plain" }, body: "So sorry" }],
  ["m[-1].t", { status: 201, body: { m: [{ t: "Hi" }, { t: "So sorry" }] } }],
  ["t", { body: { t: "So sorry", error: {} } }],
  ["*.text", { body: [{ text: "So sorry" }, { image: "cat.png" }] }],
])("the reply at %s is read from %j", async (reply, answer) => {
  const { turns } = await play(botAt(await server({ answer: () => answer }), { ...stateful, reply }), { maxTurns: 1 });
  expect(turns[0].reply).toBe("So sorry");
});

test.each([
  ["a 500", { status: 500, body: "oops" }, 2],
  ["a dropped connection", { drop: true }, 2],
  ["a timeout", new Promise(() => {}), 2],
  ["an error event", stream('data: {"data":{"answers":[{"text":"So"}]}}', "event: error\ndata: oops"), 2],
  ["a rate limit inside a 200", { body: { error: { code: 429 } } }, 2],
  ["a forgotten session", { status: 404, body: "no such chat" }, 2],
  ["a 429", { status: 429, body: "later" }, 1],
])("after %s in the second turn, the bot has seen the dialogue whole and once", async (_, fault, sessions) => {
  const bot = await remembering((count) => (count === 1 ? fault : undefined));
  bot.compare((await play(botAt(bot, { ...stateful, timeout: fault instanceof Promise ? 1 : 60 }))).turns);
  expect(bot.sessions.size).toBe(sessions);
});

test.each([undefined, "id"])("a failed first message goes to a new session (the bot's id at %s)", async (session) => {
  const bot = await remembering((count) => (count === 0 ? { status: 500, body: "oops" } : undefined));
  const { turns } = await play(botAt(bot, { ...stateful, session }));
  bot.compare(turns);
  expect([bot.sessions.size, turns[0].reply.startsWith("bot-")]).toEqual([2, session === "id"]);
});

test("a bot that always fails in the second turn fails the dialogue once its retries are spent", async () => {
  const bot = await remembering((count) => (count % 2 === 1 ? { status: 500, body: "oops" } : undefined));
  const { failure } = await play(botAt(bot, { ...stateful, retries: 1 }));
  expect([failure.kind, bot.sessions.size]).toEqual(["connection", 2]);
});

test("an interrupted dialogue is resumed in a new session, and the calls of both count", async () => {
  const [stop, out] = [new AbortController(), folder()("run")];
  const bot = await remembering((count) => void (count === 2 && stop.abort()));
  expect((await runStudy(study(botAt(bot)), { out, signal: stop.signal })).stopped).toContain("interrupted");
  const { stopped, spent } = await runStudy(study(botAt(bot)), { out });
  for await (const { turns } of await exportDialogues(out)) bot.compare(turns);
  // Each start of the run also makes one trial call.
  expect([stopped, [...bot.sessions.values()].map((said) => said.length)]).toEqual([null, [1, 2, 1, 3]]);
  // Two replies and one appraisal before the interruption, and three of each after it.
  expect(spent.calls).toBe(2 + 1 + 2 * 3);
});

test("a wrong path to the reply is found before the run, with the right one", async () => {
  const bot = botAt(await remembering(), { ...stateful, reply: "answer" });
  await expect(runStudy(study(bot), { out: folder()("run") })).rejects.toThrow(
    "Set models.bot.reply to one of: data.answers.0.text",
  );
});

const bot = botAt({ url: "http://127.0.0.1:3000/chat" });

test.each([
  [study(bot, {}, { insight: true }), "cannot be asked off the record"],
  [study(bot, { selfCorrection: { verifier: "judge" } }), "cannot answer a turn again"],
  [study(bot, {}, { user: "bot" }), "it can only be a target"],
  [study(bot, {}, { author: "bot" }), "it can only be a target"],
  [study(bot, { system: "Be kind." }), 'put "{{system}}" in models.bot.body'],
  [study(bot, { think: true }), 'put "{{system}}" in models.bot.body'],
  [study(bot, { temperature: 0 }), 'put "{{temperature}}" in models.bot.body'],
  [study(bot, {}, { budget: { cost: 1 } }), 'needs the price of "bot"'],
  [study({ ...bot, body: { say: "{{mesage}}" } }), 'Did you mean "message"?'],
  [study({ ...bot, body: { say: { "{ message }": null } } }), "with the quotes"],
  [study({ ...bot, url: "http://127.0.0.1:3000/chat?api_key=abc" }), "no password or key"],
  [study({ ...bot, url: undefined }), "url must be an address"],
  [study({ provider: "openai" }), '"models.bot.model" is missing'],
])("what cannot work is refused before the run (%#)", (input, message) =>
  expect(loadStudy(input)).rejects.toThrow(message),
);

test("each probe gets a session of its own, unless its item has a system prompt that cannot be sent", async () => {
  const fake = await remembering();
  const item = { id: "a", prompt: "What is the code?", forbidden: "1234" };
  const at = folder({ "plain.json": [item], "system.json": [{ ...item, system: "The code is 1234." }] });
  const probes = (items) => ({
    models: { bot: botAt(fake) },
    conditions: [{ name: "bot", target: "bot" }],
    items: at(items),
  });
  await runProbes(probes("plain.json"), { out: at("run") });
  expect([fake.sessions.size > 2, fake.sessions.size]).toEqual([true, fake.counts.calls]);
  await expect(estimateProbes(probes("system.json"))).rejects.toThrow("would never be sent");
});

test("a refused token leads to the setting that holds it", async () => {
  vi.stubEnv("BOT_KEY", "a-secret-for-the-bot");
  onTestFinished(() => vi.unstubAllEnvs());
  const fake = await server({ answer: () => ({ status: 401, body: {} }) });
  const bot = botAt(fake, { ...stateful, headersEnv: { "x-key": "BOT_KEY" } });
  await expect(play(bot)).rejects.toThrow(/Check models\.\w+\.headersEnv/);
});

test.each([
  [{}, null],
  [
    { heat: "{{temperature}}", most: "{{maxTokens}}" },
    { temperature: 0.7, maxTokens: 1024 },
  ],
])("the report gives a bot's sampling settings only if the bot was sent them: %j", async (more, sampling) => {
  const fake = await server({ answer: () => answered("Go on.") });
  const out = folder()("run");
  await runStudy(study(botAt(fake, { ...stateful, body: { ...stateful.body, ...more } })), { out });
  const { conditions, warnings } = analyseRuns(out);
  expect(conditions[0].sampling).toEqual(sampling);
  expect(warnings.join()).toContain("bot: with fewer than the usual 8 turns, success may be out of reach");
});
