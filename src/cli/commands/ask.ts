import { resolve } from "node:path";
import type { Command } from "commander";
import type { AssistantOptions } from "../../assistant/assistant.ts";
import type { Answer, TurnInput } from "../../assistant/turn.ts";
import { type Audio, joinAudio, silence } from "../../core/audio.ts";
import { explain, PachatError } from "../../core/errors.ts";
import { writeWhole } from "../../core/files.ts";
import type { ModelSettings } from "../../models/settings.ts";
import { addAssistantOptions } from "../assistant-options.ts";
import { addModelOptions, withModels } from "../model-options.ts";
import { print, printJson, reportFailure } from "../output.ts";
import { withStore } from "../store.ts";
import { terminal } from "../terminal.ts";

/** Between the replies in one file. */
const PAUSE_SECONDS = 0.5;

interface Options extends ModelSettings, AssistantOptions {
  text?: string;
  as?: string;
  speak?: string;
  conversation?: string;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument("[files...]", "recordings, each a turn of one conversation")
    .option("--text <question>", "a typed question instead; a stranger's, unless --as is given")
    .option("--as <name>", "the member who typed it")
    .option("--speak <file.wav>", "write the spoken reply there; several replies follow each other")
    .option("--conversation <id>", "save the conversation under this name, or go on with it")
    .option("--json", "print who was heard, the reply, the facts used and the timings as JSON");
  addModelOptions(addAssistantOptions(command)).action(run);
}

async function run(files: string[], options: Options): Promise<void> {
  const { text, as, speak } = options;
  if ((text === undefined) === (files.length === 0)) {
    throw new PachatError("usage", "Give recordings of the question, or --text, but not both.");
  }
  if (as !== undefined && text === undefined) {
    throw new PachatError(
      "usage",
      "--as goes with --text: in a recording, the voice says who it is.",
    );
  }
  if (speak && files.some((file) => resolve(file) === resolve(speak))) {
    throw new PachatError("usage", "--speak would overwrite the recording of a question.");
  }
  const { Assistant } = await import("../../assistant/assistant.ts");
  const { encodeWav } = await import("../../audio/wav.ts");
  await withStore((store) =>
    withModels(options, async (models, signal) => {
      const assistant = new Assistant(models, store, options);
      const conversation = assistant.open(options.conversation);
      if (as !== undefined) store.people.get(as);
      const replies: Audio[] = [];
      let warmedUp: Promise<void> | undefined;
      for (const file of text === undefined ? files : [undefined]) {
        try {
          const input =
            file === undefined ? { text: text ?? "", as } : await readTurn(file, signal);
          // Many written answers need no language model, so for those none is loaded ahead.
          if (file || speak)
            warmedUp ??= assistant.warmUp({ listen: !!file, speak: !!speak, signal });
          await warmedUp;
          const { audio, ...answer } = await conversation.ask(input, { signal, speak: !!speak });
          printAnswer(answer, file, options);
          if (audio) replies.push(audio);
        } catch (error) {
          signal.throwIfAborted();
          await warmedUp;
          reportFailure(naming(file, error));
        }
      }
      if (speak && replies.length > 0)
        await writeWhole(speak, encodeWav(await inSequence(replies)));
    }),
  );
}

async function readTurn(file: string, signal: AbortSignal): Promise<TurnInput> {
  const { decodeAudio } = await import("../../audio/decode.ts");
  const { MAX_TURN_SECONDS } = await import("../../assistant/hearing.ts");
  return decodeAudio(file, { ...terminal, signal, maxSeconds: MAX_TURN_SECONDS });
}

function naming(file: string | undefined, error: unknown): PachatError {
  const failure = explain(error, file);
  if (file === undefined || failure.message.includes(file)) return failure;
  return new PachatError(failure.kind, `${file}: ${failure.message}`, { cause: error });
}

/** People's voices may differ in their sample rates. */
async function inSequence(replies: Audio[]): Promise<Audio> {
  if (replies.length === 1) return replies[0];
  const { resample } = await import("../../audio/resample.ts");
  const [{ sampleRate }] = replies;
  return joinAudio(
    replies.flatMap((reply) => [resample(reply, sampleRate), silence(PAUSE_SECONDS, sampleRate)]),
  );
}

function printAnswer(
  { heard, reply, facts, timings }: Answer,
  file: string | undefined,
  { json }: Options,
): void {
  const speaker = heard.speaker?.name ?? null;
  if (!json) {
    if (file !== undefined) terminal.onNotice(`${speaker ?? "A stranger"}: ${heard.text}`);
    print(reply);
    return;
  }
  printJson({
    file,
    speaker,
    identified_by: heard.by,
    score: heard.score === undefined ? null : +heard.score.toFixed(3),
    heard: heard.text,
    reply,
    facts,
    timings: {
      heard_ms: timings.heardMs,
      first_text_ms: timings.firstTextMs,
      first_audio_ms: timings.firstAudioMs ?? null,
      total_ms: timings.totalMs,
    },
  });
}
