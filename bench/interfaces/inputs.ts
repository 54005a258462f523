import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decodeAudio } from "../../src/audio/decode.ts";
import { encodeWav } from "../../src/audio/wav.ts";
import { type Audio, durationOf, excerpt, joinAudio } from "../../src/core/audio.ts";
import { packageFile } from "../../src/core/files.ts";
import { range } from "../../src/core/lists.ts";
import { jsonLine } from "../../src/formats/json-lines.ts";
import { openStore } from "../../src/people/store.ts";
import { generateSet } from "../scoring-sets.ts";

type Work = () => Promise<unknown>;

export interface Row {
  /** With its small input in brackets. */
  title: string;
  /** It has no input that could grow. */
  fixed?: boolean;
  /** Makes an input of `size` times the small one, and gives the work to time. */
  prepare(size: number): Work | Promise<Work>;
}

export const familyFile = (name: string): string => packageFile(`examples/family/${name}`);

/** The first `seconds` of the audio, which repeats if it is too short. */
export function looped(audio: Audio, seconds: number): Audio {
  const copies = range(Math.ceil(seconds / durationOf(audio))).map(() => audio);
  return excerpt(joinAudio(copies), { start: 0, end: seconds });
}

export function sentences(count: number): string[] {
  return range(count).map((n) => `I keep ${n + 2} plums in locker ${n + 100}.`);
}

/** A reference and a hypothesis for each of so many calls. */
export function calls(sessions: number, minutes: number): ReturnType<typeof generateSet> {
  return generateSet({ sessions, seconds: [60 * minutes, 60 * minutes], speakers: [4, 4] });
}

/** The speech to cut from, and a temporary folder for files. */
export class Inputs {
  readonly #folder = mkdtempSync(join(tmpdir(), "pachat-bench-"));
  readonly #speech: Audio;
  #files = 0;

  static async open(recordings: string[]): Promise<Inputs> {
    const paths = recordings.length > 0 ? recordings : [familyFile("conversation.opus")];
    return new Inputs(joinAudio(await Promise.all(paths.map((path) => decodeAudio(path)))));
  }

  private constructor(speech: Audio) {
    this.#speech = speech;
  }

  speech(seconds: number): Audio {
    return looped(this.#speech, seconds);
  }

  /** A path that nothing has yet. */
  path(ending = ""): string {
    return join(this.#folder, `${++this.#files}${ending}`);
  }

  file(ending: string, content: string | Uint8Array): string {
    const path = this.path(ending);
    writeFileSync(path, content);
    return path;
  }

  wav(audio: Audio): string {
    return this.file(".wav", encodeWav(audio));
  }

  manifest(rows: object[]): string {
    return this.file(".jsonl", rows.map(jsonLine).join(""));
  }

  /** A store with so many people, from `Person 0` up, who have 50 memories each. */
  home(people: number): string {
    const home = this.path();
    const store = openStore(home);
    store.transaction(() => {
      for (const n of range(people)) {
        const person = store.people.add({ name: `Person ${n}`, profile: "I am a nurse." });
        for (const text of sentences(50))
          store.facts.add(person, { source: "memory", text, private: false });
      }
    });
    store.close();
    return home;
  }

  close(): void {
    rmSync(this.#folder, { recursive: true });
  }
}
