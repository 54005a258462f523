import { existsSync } from "node:fs";
import { join } from "node:path";
import { encodeWav } from "../../audio/wav.ts";
import { joinAudio, SAMPLE_RATE, type Span, silence } from "../../core/audio.ts";
import type { Call, Reporter } from "../../core/call.ts";
import { ASSISTANT, type Dialogue, type DialogueTurn } from "../../core/dialogue.ts";
import { writeWhole } from "../../core/files.ts";
import { groupBy } from "../../core/lists.ts";
import { jsonLine } from "../../formats/json-lines.ts";
import { writeSeglst } from "../../formats/transcripts/seglst.ts";
import type { Corpus } from "../folder.ts";
import { readClip } from "../speech/studio.ts";

/** The silence after each turn in a whole dialogue, in seconds. */
const GAP_SECONDS = 0.25;

/** A dialogue as one recording. `person` is the same in every dialogue, as a name need not be. */
interface Recording extends Dialogue {
  path: string;
  duration: number;
  turns: (DialogueTurn & Span & { person: string })[];
}

/** For each split: a NeMo manifest, Lhotse's pair of manifests, SegLST and an audio folder. */
export async function writeManifests(corpus: Corpus, call: Call & Reporter): Promise<void> {
  const recordings = corpus.dialogues.rows.map((dialogue) => laidOut(corpus, dialogue));
  for (const [index, recording] of recordings.entries()) {
    call.signal?.throwIfAborted();
    if (!existsSync(recording.path)) await writeRecording(corpus, recording);
    call.onProgress?.({
      label: "export",
      done: index + 1,
      total: recordings.length,
      unit: "items",
    });
  }
  for (const [split, group] of groupBy(recordings, ({ split }) => split)) {
    const files = {
      [`nemo/${split}.jsonl`]: group.flatMap((recording) => nemoRows(corpus, recording)),
      [`lhotse/recordings_${split}.jsonl`]: group.map(lhotseRecording),
      [`lhotse/supervisions_${split}.jsonl`]: group.flatMap(lhotseSupervisions),
      [`huggingface/${split}/metadata.jsonl`]: group.map(datasetRow),
    };
    for (const [path, rows] of Object.entries(files)) {
      await writeWhole(join(corpus.folder, path), rows.map(jsonLine));
    }
    const transcripts = group.map(({ id, turns }) => ({ id, segments: turns }));
    await writeWhole(join(corpus.folder, `seglst/${split}.seglst.json`), writeSeglst(transcripts));
  }
}

function laidOut({ folder }: Corpus, dialogue: Dialogue): Recording {
  // Counting in samples keeps the times exact.
  let samples = 0;
  const turns = dialogue.turns.map((turn) => {
    const start = samples;
    const end = start + Math.round((turn.audio?.duration ?? 0) * SAMPLE_RATE);
    samples = end + GAP_SECONDS * SAMPLE_RATE;
    const person = dialogue.users.find((user) => user.name === turn.speaker)?.id ?? ASSISTANT;
    return { ...turn, person, start: start / SAMPLE_RATE, end: end / SAMPLE_RATE };
  });
  const path = join(folder, "huggingface", dialogue.split, `${dialogue.id}.wav`);
  return { ...dialogue, turns, path, duration: samples / SAMPLE_RATE };
}

async function writeRecording(corpus: Corpus, { path, turns }: Recording): Promise<void> {
  const clips = await Promise.all(
    turns.flatMap(({ audio }) => (audio ? readClip(corpus, audio) : [])),
  );
  await writeWhole(
    path,
    encodeWav(joinAudio(clips.flatMap((clip) => [clip, silence(GAP_SECONDS)]))),
  );
}

function nemoRows({ folder }: Corpus, { id, turns }: Recording): object[] {
  return turns.flatMap(({ audio, text, person }) =>
    audio
      ? {
          audio_filepath: join(folder, audio.path),
          duration: audio.duration,
          text,
          speaker: person,
          dialogue: id,
        }
      : [],
  );
}

function lhotseRecording({ id, path, duration }: Recording): object {
  return {
    id,
    sources: [{ type: "file", channels: [0], source: path }],
    sampling_rate: SAMPLE_RATE,
    num_samples: Math.round(duration * SAMPLE_RATE),
    duration,
    channel_ids: [0],
  };
}

function lhotseSupervisions({ id, turns }: Recording): object[] {
  return turns.map(({ start, audio, text, person, speaker, addressee, skill }, index) => ({
    id: `${id}-${index}`,
    recording_id: id,
    start,
    duration: audio?.duration,
    channel: 0,
    text,
    language: "English",
    speaker: person,
    custom: { name: speaker, addressee, skill },
  }));
}

/** `datasets` infers each split's types by itself, so no field is ever missing, null or an empty list. */
function datasetRow({
  id,
  scenario,
  theme,
  users,
  turns,
  assistantProfile = [],
}: Recording): object {
  return {
    file_name: `${id}.wav`,
    id,
    scenario,
    theme,
    assistant_profile: assistantProfile.join(" "),
    users: users.map(({ id, name, role, profile, stranger = false, voice = "" }) => ({
      id,
      name,
      role,
      profile,
      stranger,
      voice,
    })),
    turns: turns.map(
      ({
        speaker,
        text,
        start,
        end,
        addressee = "",
        skill = "",
        confided = false,
        facts = [],
      }) => ({
        speaker,
        text,
        start,
        end,
        addressee,
        skill,
        confided,
        facts: facts.map((fact) => fact.text).join("\n"),
      }),
    ),
  };
}
