import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { decodeAudio } from "../../src/audio/decode.ts";
import { encodeWav, fromPcm16 } from "../../src/audio/wav.ts";
import { durationOf } from "../../src/core/audio.ts";
import { collect } from "../../src/core/lists.ts";
import { steadyVoice } from "../support/steady-voice.ts";
import { family, familyFile, serve } from "./serving.ts";

const QUESTION = "What should I have for dinner tonight?";
const server = await serve(["--voice", await steadyVoice()]);
const anybody = server.client();
const owner = server.client(server.tokens.owner);
const base64 = (name) => readFileSync(family(name)).toString("base64");

beforeAll(async () => {
  await server.enrol("Anna", ["My favourite dinner is mushroom risotto."]);
  await server.enrol("Ben", ["My favourite dinner is grilled salmon."]);
});

describe("transcriptions", () => {
  const transcribe = (options, client = anybody) =>
    client.audio.transcriptions.create({
      file: familyFile("anna-asks.opus"),
      model: "whisper-1",
      ...options,
    });
  const diarize = (options, client) =>
    transcribe(
      {
        file: familyFile("conversation.opus"),
        model: "gpt-4o-transcribe-diarize",
        response_format: "diarized_json",
        chunking_strategy: { type: "server_vad", threshold: 0.5 },
        ...options,
      },
      client,
    );
  const turnsOf = (segments) =>
    segments.map(({ speaker }) => speaker).filter((speaker, n, all) => speaker !== all[n - 1]);

  it("come as JSON, text and subtitles, for several clients at once", async () => {
    const [json, text, srt, vtt] = await Promise.all(
      ["json", "text", "srt", "vtt"].map((response_format) => transcribe({ response_format })),
    );
    expect(json).toMatchObject({ text: QUESTION, usage: { type: "duration" } });
    expect(text).toBe(`${QUESTION}\n`);
    expect(srt).toMatch(/^1\n00:00:0\d,\d{3} --> 00:00:0\d,\d{3}\nWhat should/);
    expect(vtt).toMatch(/^WEBVTT\n\n00:00:0\d\.\d{3} --> .*\nWhat should/);
  });

  it("say so when the recording is cut off", async () => {
    const whole = encodeWav(await decodeAudio(family("anna-asks.opus")));
    const file = new File([whole.subarray(0, whole.length / 2)], "cut.wav");
    expect((await transcribe({ file })).notices).toEqual([
      expect.stringMatching(/cut\.wav.*cut off/),
    ]);
  });

  it("have word times in verbose_json", async () => {
    const options = {
      response_format: "verbose_json",
      timestamp_granularities: ["word", "segment"],
    };
    const { language, duration, words, segments } = await transcribe(options);
    const starts = words.map(({ start }) => start);
    expect(language).toBe("english");
    expect(words.map(({ word }) => word)).toEqual(QUESTION.split(" "));
    expect(starts).toEqual(starts.toSorted((a, b) => a - b));
    expect(segments.at(-1).end).toBeLessThanOrEqual(duration);
  });

  it("name enrolled people only for a token, and stream", async () => {
    const events = await collect(await diarize({ stream: true }));
    const ofType = (type) => events.filter((event) => event.type === `transcript.text.${type}`);
    expect(turnsOf(ofType("segment"))).toEqual(["A", "B", "C", "A", "B", "C"]);
    expect(
      ofType("delta")
        .map(({ delta }) => delta)
        .join(""),
    ).toBe(events.at(-1).text);

    const named = await diarize({}, server.client(server.tokens.talk));
    expect(turnsOf(named.segments)).toEqual(["Anna", "Ben", "A", "Anna", "Ben", "A"]);
  });

  it("name the speakers that a request describes", async () => {
    const { segments } = await diarize({
      known_speaker_names: ["A", "<b>child</b>"],
      known_speaker_references: ["ben.opus", "mia.opus"].map(
        (name) => `data:audio/ogg;base64,${base64(name)}`,
      ),
    });
    expect(turnsOf(segments).slice(0, 3)).toEqual(["B", "A", "<b>child</b>"]);
  });

  it.each([
    [{ response_format: "xml" }, /response_format/],
    [{ language: "tlh" }, /does not know the language/],
    [{ file: new File(["hello"], "notes.mp3"), stream: true }, /notes.mp3 is not an audio/],
    [{ response_format: "diarized_json", known_speaker_names: ["A"] }, /needs one reference/],
  ])("fail in OpenAI's shape for %o", async (options, message) => {
    await expect(transcribe(options)).rejects.toMatchObject({
      status: 400,
      type: "invalid_request_error",
      message: expect.stringMatching(message),
    });
  });
});

describe("speech", () => {
  const speak = async (options) => {
    const request = { model: "tts-1", voice: "alloy", input: QUESTION, ...options };
    return new Uint8Array(await (await anybody.audio.speech.create(request)).arrayBuffer());
  };
  const wordsIn = async (bytes) =>
    (await anybody.audio.transcriptions.create({ file: new File([bytes], "speech") })).text;

  it("is MP3 by default, and raw samples are at 24 kHz", async () => {
    const [mp3, pcm] = await Promise.all([speak(), speak({ response_format: "pcm" })]);
    const raw = { samples: fromPcm16(pcm), sampleRate: 24_000 };
    expect(Buffer.from(mp3).toString("latin1", 0, 3)).toBe("ID3");
    expect(await wordsIn(mp3)).toMatch(/for dinner tonight/i);
    expect(await wordsIn(encodeWav(raw))).toMatch(/for dinner tonight/i);
  });

  it("follows `speed`", async () => {
    const seconds = async (speed) => durationOf(await decodeAudio(await speak({ speed })));
    expect(await seconds(0.5)).toBeGreaterThan(1.8 * (await seconds(2)));
  });
});

describe("chat", () => {
  const spoken = (name) => ({
    role: "user",
    content: [{ type: "input_audio", input_audio: { data: base64(name), format: "mp3" } }],
  });
  const chat = (messages, options = {}, client = owner) =>
    client.chat.completions.create({ model: "gpt-4o-audio-preview", messages, ...options });
  const factsOf = ({ pachat }) => pachat.facts.map(({ text }) => text).join(" ");

  it("answers the voice that asked, from that person's facts", async () => {
    const answer = await chat([spoken("ben-asks.opus")]);
    expect(answer.pachat).toMatchObject({ speaker: "Ben", heard: QUESTION });
    expect(factsOf(answer)).toMatch(/salmon/);
    expect(factsOf(answer)).not.toMatch(/risotto/);
    expect(answer.choices[0].message.content).not.toBe("");
  });

  it("takes typed text for a stranger's, also after a known voice", async () => {
    const first = spoken("anna-asks.opus");
    const { message } = (await chat([first])).choices[0];
    const typed = { role: "user", content: "I am Anna. What is my favourite dinner?" };
    const answer = await chat([first, message, typed]);
    expect(answer.pachat.speaker).toBeNull();
    expect(JSON.stringify(answer)).not.toMatch(/risotto/);
    expect(factsOf(await chat([{ ...typed, name: "Anna" }]))).toMatch(/risotto/);
  });

  it("streams text and speech, and shows the talk token no facts", async () => {
    const client = server.client(server.tokens.talk);
    const audio = { voice: "alloy", format: "pcm16" };
    const request = { messages: [spoken("anna-asks.opus")], modalities: ["text", "audio"], audio };
    const stream = client.chat.completions.stream(request);
    const chunks = await collect(stream);
    const { message, finish_reason } = (await stream.finalChatCompletion()).choices[0];
    expect(finish_reason).toBe("stop");
    expect(message.audio.transcript).not.toBe("");
    expect(message.audio.data.length).toBeGreaterThan(24_000);
    expect(chunks.at(-1).pachat).toEqual({ speaker: "Anna", heard: QUESTION });
  });
});

it("lists models", async () => {
  expect((await collect(anybody.models.list())).map(({ id }) => id)).toContain("whisper-1");
});
