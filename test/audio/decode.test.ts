import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { type DecodeOptions, decodeAudio, openAudio } from "../../src/audio/decode.ts";
import { encodeAudio } from "../../src/audio/encode.ts";
import { Resampler, resample } from "../../src/audio/resample.ts";
import { encodeWav, fromPcm16, toPcm16 } from "../../src/audio/wav.ts";
import { durationOf, excerpt } from "../../src/core/audio.ts";
import { PachatError } from "../../src/core/errors.ts";
import { collect, range } from "../../src/core/lists.ts";
import { dot } from "../../src/core/numbers.ts";
import { tempFolder } from "../support/folders.ts";
import { dataFile, ROOT, testWithData } from "../support/outside.ts";
import { standIn } from "../support/stand-in.ts";

const TONE_RMS = 0.5 / Math.SQRT2;

function tone(hertz: number, seconds: number, sampleRate = 16_000) {
  const at = (_: unknown, i: number) => 0.5 * Math.sin((2 * Math.PI * hertz * i) / sampleRate);
  return { samples: Float32Array.from({ length: seconds * sampleRate }, at), sampleRate };
}

const rms = (samples: Float32Array) => Math.sqrt(dot(samples, samples) / samples.length);

/** A 16 kHz WAV file of floats. */
function floatWav(channels: Float32Array[]) {
  const frames = range(channels[0].length).flatMap((i) => channels.map((channel) => channel[i]));
  const file = Buffer.from(
    encodeWav({ samples: new Float32Array(2 * frames.length), sampleRate: 16_000 }),
  );
  file.writeUInt16LE(3, 20);
  file.writeUInt16LE(channels.length, 22);
  file.writeUInt32LE(64_000 * channels.length, 28);
  file.writeUInt16LE(4 * channels.length, 32);
  file.writeUInt16LE(32, 34);
  file.set(new Uint8Array(Float32Array.from(frames).buffer), 44);
  return file;
}

async function decode(input: string | Uint8Array, options?: DecodeOptions) {
  const notices: string[] = [];
  const audio = await decodeAudio(input, { ...options, onNotice: (line) => notices.push(line) });
  return { ...audio, notices };
}

test("a WAV comes back sample for sample, across the joins of blocks", async () => {
  const audio = tone(440, 21);
  const { samples, notices } = await decode(encodeWav(audio));
  expect(Buffer.from(toPcm16(samples)).equals(toPcm16(audio.samples))).toBe(true);
  expect(notices).toEqual([]);
});

test("16-bit samples clip instead of wrapping round", () => {
  expect([...fromPcm16(toPcm16(Float32Array.of(2, -2, 0.5)))]).toEqual([32767 / 32768, -1, 0.5]);
});

test.each(["mp3", "opus", "aac", "flac"] as const)(
  "%s keeps its length and level",
  async (format) => {
    const folder = tempFolder({ upload: await encodeAudio(tone(440, 3, 48_000), format) });
    const audio = await decode(join(folder, "upload"));
    expect(durationOf(audio)).toBeCloseTo(3, 0.7);
    expect(rms(audio.samples)).toBeCloseTo(TONE_RMS, 1);
    expect(audio.notices).toEqual([]);
  },
);

test.each([8000, 22_050, 44_100])("a tone at %i Hz resamples to the same tone", (rate) => {
  const { samples } = resample(tone(1000, 1, rate), 16_000);
  const exact = tone(1000, 1).samples;
  expect(samples).toHaveLength(16_000);
  expect(rms(samples.map((sample, i) => sample - exact[i]).subarray(100, -100))).toBeLessThan(1e-3);
});

test("sound above the new Nyquist frequency does not fold back", () => {
  expect(rms(resample(tone(9000, 1, 48_000), 16_000).samples.subarray(100, -100))).toBeLessThan(
    1e-3,
  );
});

test("a stream resamples as the whole does, wherever it is cut", () => {
  const audio = tone(700, 0.1, 44_100);
  const whole = [...resample(audio, 16_000).samples];
  const property = fc.property(fc.nat(audio.samples.length), (cut) => {
    const resampler = new Resampler(audio, { sampleRate: 16_000 });
    const parts = [audio.samples.subarray(0, cut), audio.samples.subarray(cut)];
    expect([...parts.flatMap((part) => [...resampler.push(part)]), ...resampler.end()]).toEqual(
      whole,
    );
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("each of many channels keeps its own samples", async () => {
  const channels = range(12).map((n) => tone(100 * (n + 1), 0.05).samples);
  const stream = await openAudio(floatWav(channels));
  expect(stream).toMatchObject({ channels: 12, duration: 0.05 });
  expect(await collect(stream.blocks)).toEqual([channels]);
});

test("phase-inverted channels do not cancel", async () => {
  const { samples } = tone(440, 1);
  const audio = await decode(floatWav([samples, samples.map((sample) => -sample)]));
  expect(rms(audio.samples)).toBeCloseTo(TONE_RMS, 3);
});

test("samples that are not numbers become silence", async () => {
  const { samples } = await decode(floatWav([Float32Array.of(0.5, Number.NaN, Infinity, -0.5)]));
  expect([...samples]).toEqual([0.5, 0, 0, -0.5]);
});

test("sound that starts late and ends early in a video stays in time with it", async () => {
  const audio = await decode(join(ROOT, "test/fixtures/video/late-tone.mkv"));
  expect(rms(excerpt(audio, { start: 0, end: 0.9 }).samples)).toBe(0);
  expect(rms(excerpt(audio, { start: 1.1, end: 1.9 }).samples)).toBeGreaterThan(0.05);
  expect(audio.notices).toEqual([]);
});

test("a video without sound says so", async () => {
  await expect(decode(join(ROOT, "test/fixtures/video/mute.mp4"))).rejects.toThrow(
    "no audio track",
  );
});

test("a file that is cut off is decoded as far as it goes, with a notice", async () => {
  const file = encodeWav(tone(440, 4));
  const audio = await decode(file.subarray(0, file.length / 2), { name: "call.wav" });
  expect(durationOf(audio)).toBeCloseTo(2, 2);
  expect(audio.notices).toEqual([expect.stringMatching(/^call.wav ends after 2.0 s, before its/)]);
});

test.each(["opus", "caf", "w64"])(
  "a cut-off .%s file gets a notice, and a whole one none",
  async (ending) => {
    const file = readFileSync(join(ROOT, `test/fixtures/audio/tone.${ending}`));
    expect((await decode(file)).notices).toEqual([]);
    expect((await decode(file.subarray(0, 0.8 * file.length))).notices).toEqual([
      expect.stringContaining("cut off"),
    ]);
  },
);

test("a WAV that was written to a pipe is not taken for cut off", async () => {
  const file = Buffer.from(encodeWav(tone(440, 1)));
  for (const offset of [4, 40]) file.writeUInt32LE(0xffff_ffff, offset);
  const audio = await decode(file);
  expect([durationOf(audio), audio.notices]).toEqual([1, []]);
});

test.each([
  ["missing.wav", "does not exist"],
  ["empty.wav", "is empty"],
  ["notes.mp3", "is not an audio or video file"],
  ["header.wav", "holds no sound"],
  [".", "is a folder"],
])("%s is refused by name", async (name, cause) => {
  const files = {
    "empty.wav": "",
    "notes.mp3": "Buy milk.\n",
    "header.wav": encodeWav(tone(1, 0)),
  };
  const path = join(tempFolder(files), name);
  await expect(decode(path)).rejects.toThrow(`${path} ${cause}`);
});

test("a playlist cannot make the decoder read another file or address", async () => {
  const sound = await encodeAudio(tone(440, 1), "mp3");
  const server = await standIn((_, response) => response.end(sound));
  const hls = (entry: string) =>
    `#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n${entry}\n#EXT-X-ENDLIST\n`;
  const lists = {
    "concat.wav": "ffconcat version 1.0\nfile other.mp3\n",
    "local.m3u8": hls("other.mp3"),
    "remote.m3u8": hls(`${server.url}/other.mp3`),
  };
  const folder = tempFolder({ ...lists, "other.mp3": sound });
  for (const name of Object.keys(lists)) {
    await expect(decode(join(folder, name))).rejects.toThrow("is not an audio or video file");
  }
  await expect(decode(`${server.url}/other.mp3`)).rejects.toThrow("does not exist");
  expect(server.requests).toEqual([]);
});

test("the length limit holds whether or not the header states a length", async () => {
  const audio = tone(440, 3);
  for (const file of [encodeWav(audio), await encodeAudio(audio, "aac")]) {
    await expect(decode(file, { maxSeconds: 2 })).rejects.toMatchObject({ kind: "too-large" });
  }
});

test("decoding stops when it is aborted", async () => {
  const decoding = decode(encodeWav(tone(440, 1)), { signal: AbortSignal.abort() });
  await expect(decoding).rejects.toMatchObject({ name: "AbortError" });
});

test("a file with spoilt bytes gives sound or a clear error", async () => {
  const audio = tone(440, 0.3);
  const files = [
    encodeWav(audio),
    readFileSync(join(ROOT, "test/fixtures/video/late-tone.mkv")),
    ...(await Promise.all(
      (["mp3", "opus", "aac", "flac"] as const).map((f) => encodeAudio(audio, f)),
    )),
  ];
  const edits = fc.array(fc.tuple(fc.oneof(fc.nat(48), fc.nat(900)), fc.nat(255)), {
    maxLength: 6,
  });
  const property = fc.asyncProperty(fc.constantFrom(...files), edits, async (file, changes) => {
    const spoilt = Uint8Array.from(file);
    for (const [index, byte] of changes) spoilt[index] = byte;
    const outcome = await decode(spoilt).catch((error) => error);
    return outcome instanceof PachatError || outcome.samples.every(Number.isFinite);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

testWithData("WAV and FLAC files as other programs write them all decode", async () => {
  const names = readdirSync(dataFile("formats"), { recursive: true, encoding: "utf8" });
  const sounds = names.filter((name) => /\.(wav|flac)$/.test(name));
  expect(sounds.length).toBeGreaterThan(15);
  for (const name of sounds) {
    const { samples, notices } = await decode(dataFile("formats", name));
    expect(rms(samples), name).toBeGreaterThan(0.005);
    expect(notices, name).toEqual([]);
  }
});
