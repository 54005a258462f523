import { execFile, spawnSync } from "node:child_process";
import { connect } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { decodeAudio } from "../../src/audio/decode.ts";
import { encodeWav, fromPcm16, toPcm16 } from "../../src/audio/wav.ts";
import { durationOf } from "../../src/core/audio.ts";
import { collect } from "../../src/core/lists.ts";
import { decodeEvents, encodeEvent } from "../../src/server/wyoming/framing.ts";
import { testIf } from "../support/outside.ts";
import { steadyVoice } from "../support/steady-voice.ts";
import { family, serve } from "./serving.ts";

const QUESTION = "What should I have for dinner tonight?";
const hasClient = spawnSync("python3", ["-c", "import wyoming"]).status === 0;
const replay = testIf(hasClient, "Python's wyoming package");
const server = await serve(["--wyoming-port", "0", "--voice", await steadyVoice()]);

async function step(words, input) {
  const script = join(import.meta.dirname, "home_assistant.py");
  const running = promisify(execFile)("python3", [script, server.wyomingPort, ...words], {
    maxBuffer: 2 ** 24,
  });
  running.child.stdin.end(input);
  return JSON.parse((await running).stdout);
}

const listen = async (name) => step(["listen"], toPcm16((await decodeAudio(family(name))).samples));
const converse = (text, id = crypto.randomUUID()) => step(["converse", text, id]);
const audioOf = ({ audio, rate }) => ({
  samples: fromPcm16(Buffer.from(audio, "base64")),
  sampleRate: rate,
});

beforeAll(async () => {
  const anna = await server.enrol("Anna", ["My favourite dinner is mushroom risotto."]);
  await server.call("PATCH", `/api/people/${anna}`, { pace: 0.5 });
  await server.enrol("Ben", ["My favourite dinner is grilled salmon."]);
});

replay("offers speech and conversation, but no control of the home", async () => {
  expect(await step(["describe"])).toMatchObject({
    asr: [{ installed: true, models: [{ installed: true, languages: ["en"] }] }],
    handle: [{ installed: true, supports_home_control: false }],
    tts: [
      {
        installed: true,
        voices: expect.arrayContaining([expect.objectContaining({ name: "default" })]),
      },
    ],
    intent: [],
  });
});

replay(
  "answers the voice that asked, at their pace, and the same text typed as a stranger",
  async () => {
    const text = await listen("anna-asks.opus");
    expect(text).toBe(QUESTION);
    const reply = await converse(text, "kitchen");
    expect(reply).toMatch(/Anna|risotto/);
    const [forAnna, forAnybody] = [await step(["speak", reply]), await step(["speak", reply])];
    expect(durationOf(audioOf(forAnna))).toBeGreaterThan(1.3 * durationOf(audioOf(forAnybody)));
    expect(await converse(text, "kitchen")).not.toMatch(/Anna|risotto/);
  },
);

replay("takes the same words from two voices for a stranger's", async () => {
  const texts = await Promise.all([listen("anna-asks.opus"), listen("ben-asks.opus")]);
  expect(texts).toEqual([QUESTION, QUESTION]);
  for (const text of texts) expect(await converse(text)).not.toMatch(/Anna|Ben|risotto|salmon/);
});

replay("speaks streamed text once", async () => {
  const speech = await step(["speak_streamed", "The kettle is boiling. Come to the kitchen."]);
  const file = new File([encodeWav(audioOf(speech))], "speech.wav");
  const { text } = await server.client().audio.transcriptions.create({ file });
  expect(speech.events).toEqual(["audio-start", "audio-stop", "synthesize-stopped"]);
  expect(text.match(/kitchen/g)).toHaveLength(1);
});

replay("never claims to have switched a device", async () => {
  expect(await converse("Turn off the hallway lamp.")).toMatch(/can't|cannot|not able/);
});

replay("enrols someone from the turns at a satellite that the owner confirms", async () => {
  const route = "/api/enrolments/satellite";
  const { id } = await (await server.call("POST", "/api/people", { name: "Mia" })).json();
  await server.call("PUT", route, { personId: id });
  await listen("ben.opus");
  expect(await converse(await listen("mia.opus"))).toMatch(/^Thank you/);
  expect((await server.get(route)).turns).toHaveLength(1);

  const enrolled = await (await server.call("POST", route, { turns: [0] })).json();
  expect(enrolled.sampleSeconds).toHaveLength(1);
  expect(await server.get(route)).toEqual({ personId: null, turns: [] });
});

it.each([
  ["bytes that are no event", Buffer.from("GET / HTTP/1.1\r\n\r\n"), /not a Wyoming event/],
  ["text that is none", encodeEvent({ type: "synthesize", data: { text: 7 } }), /expected string/],
  [
    "a voice that is not installed",
    encodeEvent({ type: "synthesize", data: { text: "Hi", voice: { name: "../voice" } } }),
    /not installed/,
  ],
])("answers %s with an error, and hangs up", async (_, bytes, text) => {
  const socket = connect(server.wyomingPort, "127.0.0.1");
  socket.write(bytes);
  const events = await collect(decodeEvents(socket));
  expect(events).toMatchObject([{ type: "error", data: { text: expect.stringMatching(text) } }]);
});

it("survives any sequence of events, and blames none on itself", async () => {
  const types = `describe transcribe audio-start audio-chunk audio-stop transcript synthesize
    synthesize-start synthesize-chunk synthesize-stop unknown`.split(/\s+/);
  const oddOr = (...usual) =>
    fc.oneof(
      fc.constantFrom(...usual),
      fc.constantFrom(...usual),
      fc.jsonValue().filter((value) => typeof value !== "string"),
    );
  const data = fc.record(
    {
      rate: oddOr(8000, 44_100),
      width: oddOr(2),
      channels: oddOr(1, 2),
      text: oddOr("", " ", "?"),
      voice: oddOr(null),
      context: oddOr({}),
    },
    { requiredKeys: ["rate", "width", "channels", "text"] },
  );
  const event = fc.record({ type: fc.constantFrom(...types), data, payload: fc.uint8Array() });
  await fc.assert(
    fc.asyncProperty(fc.array(event, { maxLength: 4 }), async (events) => {
      const socket = connect(server.wyomingPort, "127.0.0.1");
      socket.write(Buffer.concat([...events, { type: "ping", data: {} }].map(encodeEvent)));
      let last = "";
      for await (const { type, data } of decodeEvents(socket)) {
        last = type === "error" ? data.code : type;
        if (type === "pong") break;
      }
      socket.destroy();
      expect(["pong", "invalid_value", "bad_input"]).toContain(last);
    }),
    { seed: 9, numRuns: 60 },
  );
});
