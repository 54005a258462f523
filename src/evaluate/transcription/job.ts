import { z } from "zod";
import { decodeAudio } from "../../audio/decode.ts";
import type { Job } from "../../batch/job.ts";
import { type Audio, durationOf, excerpt } from "../../core/audio.ts";
import type { Call, Reporter } from "../../core/call.ts";
import { PachatError } from "../../core/errors.ts";
import type { Transcript } from "../../core/transcript.ts";
import { checked } from "../../formats/malformed.ts";
import type { Models } from "../../models/open-models.ts";
import { languageCode } from "../../transcribe/options.ts";
import { modelsFor, transcribe } from "../../transcribe/transcribe.ts";
import type { ClipAudio, TestClip } from "./clip.ts";

export type ClipItem = Pick<TestClip, "id" | "audio">;

export interface ClipResult {
  transcript: Transcript;
  /** The one that was really used, which is not the default where that cannot be had. */
  speakerModel: string;
}

const audioRow = z.object({ audio: z.object({ bytes: z.instanceof(Uint8Array) }) });

/** Transcribes a test set's clips. It knows nobody's voice, so enrolled people change no score. */
export const clipTranscriptionJob: Job<Models, { language?: string }, ClipItem, ClipResult> = {
  kind: "eval-transcription",

  async start(models, { language }) {
    const [recognizer, , encoder] = await modelsFor(models);
    languageCode(language, recognizer.languages);
    const soundOf = clipReader();
    return async ({ id, audio }, call) => {
      const sound = await soundOf(audio, { ...call, name: id });
      const options = { ...call, onProgress: undefined, language, name: id };
      return {
        transcript: { ...(await transcribe(models, sound, options)), id },
        speakerModel: encoder.id,
      };
    };
  },
};

type ClipReader = (
  audio: ClipAudio,
  call: Call & Reporter & { name: string },
) => Promise<string | Audio>;

/** Clips come in order, so keeping the latest row group or recording reads each only once. */
function clipReader(): ClipReader {
  const latestRecording = latest<Audio>();
  const latestGroup = latest<unknown[]>();
  return async ({ path, offset = 0, duration, row }, call) => {
    if (row !== undefined) {
      const parquet = await (await import("./parquet.ts")).openParquet(path);
      const group = parquet.groups.find(({ end }) => row < end) ?? { start: 0, end: 0 };
      const rows = await latestGroup(`${group.start} ${path}`, () =>
        parquet.read(group, ["audio"]),
      );
      const { audio } = checked(rows[row - group.start], audioRow, {
        file: `${path}, row ${row + 1}`,
      });
      return decodeAudio(audio.bytes, call);
    }
    if (offset === 0 && duration === undefined) return path;
    const whole = await latestRecording(path, () => decodeAudio(path, { ...call, name: path }));
    if (offset > durationOf(whole)) {
      throw new PachatError(
        "bad-input",
        `${call.name} starts at ${offset} s, after the end of ${path}.`,
      );
    }
    return excerpt(whole, { start: offset, end: offset + (duration ?? durationOf(whole)) });
  };
}

function latest<T>(): (key: string, load: () => Promise<T>) => Promise<T> {
  let kept: { key: string; value: Promise<T> } | undefined;
  return (key, load) => {
    if (kept?.key !== key) kept = { key, value: load() };
    return kept.value;
  };
}
