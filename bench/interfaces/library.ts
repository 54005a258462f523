import { encodeAudio } from "../../src/audio/encode.ts";
import { range } from "../../src/core/lists.ts";
import { OUTPUT_FORMAT_NAMES } from "../../src/formats/transcripts/render.ts";
import * as pachat from "../../src/index.ts";
import * as score from "../../src/score.ts";
import { example } from "../server/requests.ts";
import { calls, type Inputs, looped, type Row, sentences } from "./inputs.ts";

/** `make` gives the input for a size, and `use` is timed on it. */
function row<Input>(
  title: string,
  make: (size: number) => Input | Promise<Input>,
  use: (input: Input) => unknown,
): Row {
  return {
    title,
    async prepare(size) {
      const input = await make(size);
      return async () => use(input);
    },
  };
}

/** Calls in this process, with their models loaded. */
export async function* libraryRows(inputs: Inputs): AsyncGenerator<Row> {
  yield* formatRows(inputs);
  yield* scoreRows();
  yield* speechRows(inputs);
}

function* formatRows(inputs: Inputs): Generator<Row> {
  const call = (size: number): pachat.Transcript => calls(1, 60 * size).references[0];
  for (const format of OUTPUT_FORMAT_NAMES) {
    const render = (transcript: pachat.Transcript): Promise<string | Uint8Array> =>
      pachat.renderTranscript(transcript, format);
    yield row(`renderTranscript, ${format} (1 h)`, call, render);
    if (format === "html" || format === "docx") continue;
    const file = async (size: number): Promise<string> =>
      inputs.file(`.${format}`, await render(call(size)));
    yield row(`readTranscripts, ${format} (1 h)`, file, score.readTranscripts);
  }
}

function* scoreRows(): Generator<Row> {
  type Calls = ReturnType<typeof calls>;
  const short = (size: number): Calls => calls(200 * size, 1);
  const long = (size: number): Calls => calls(1, 60 * size);
  const scored = ({ references, hypotheses }: Calls, metrics?: score.Metric[]): score.Score =>
    score.scoreTranscripts(references, hypotheses, { metrics });
  const text = (size: number): string =>
    long(size)
      .references[0].segments.map((segment) => segment.text)
      .join(" ");

  yield row("scoreTranscripts (200 calls of 1 min)", short, scored);
  for (const metric of ["wer", "cpwer", "tcpwer", "der"] as const) {
    yield row(`scoreTranscripts, ${metric} (1 h)`, long, (set) => scored(set, [metric]));
  }
  yield row(
    "confidenceIntervals (200 calls)",
    (size) => scored(short(size)),
    score.confidenceIntervals,
  );
  yield row("alignmentPage (1 h)", long, (set) =>
    score.alignmentPage(set.references, set.hypotheses),
  );
  yield row("normalize (1 h)", text, score.normalize);
}

async function* speechRows(inputs: Inputs): AsyncGenerator<Row> {
  const models = pachat.openModels({ model: "base", speakerModel: "builtin" });
  const store = pachat.openStore(inputs.path());
  const assistant = new pachat.Assistant(models, store);
  const [anna, question] = [await example("anna"), await example("anna-asks")];
  const speech =
    (seconds: number) =>
    (size: number): pachat.Audio =>
      inputs.speech(seconds * size);
  const enrol = (sample: pachat.Audio): Promise<pachat.Person> =>
    pachat.enrol(models, store, { name: "Anna", profile: "I am vegetarian." }, [sample], {
      replace: true,
    });

  try {
    await enrol(anna);
    yield row(
      "decodeAudio, WAV (1 min)",
      (size) => inputs.wav(speech(60)(size)),
      pachat.decodeAudio,
    );
    yield row(
      "decodeAudio, MP3 (20 s)",
      (size) => encodeAudio(speech(20)(size), "mp3"),
      pachat.decodeAudio,
    );
    yield row("encodeWav (1 min)", speech(60), pachat.encodeWav);
    yield row("transcribe (30 s)", speech(30), (audio) => pachat.transcribe(models, audio));
    yield row("enrol (12 s)", (size) => looped(anna, 12 * size), enrol);
    yield row("identify (10 s)", speech(10), (audio) => pachat.identify(models, store, audio));
    yield row(
      "speak (a sentence)",
      (size) => sentences(size).join(" "),
      async (text) => (await models.synthesizer()).speak(text),
    );
    yield row(
      "ask, spoken (2 s)",
      (size) => looped(question, 2 * size),
      (audio) => assistant.open().ask(audio, { speak: true }),
    );
    yield row(
      "ask, typed (2 turns)",
      (size) => range(2 * size),
      async (turns) => {
        const conversation = assistant.open();
        for (const _ of turns) await conversation.ask({ text: "What should I cook?", as: "Anna" });
      },
    );
    yield row(
      "openStore and exportPerson (among 20)",
      (size) => inputs.home(20 * size),
      (home) => {
        const full = pachat.openStore(home);
        pachat.exportPerson(full, "Person 1");
        full.close();
      },
    );
  } finally {
    store.close();
    await models.close();
  }
}
