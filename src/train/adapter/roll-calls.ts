import { decodeAudio } from "../../audio/decode.ts";
import { type Audio, silence } from "../../core/audio.ts";
import type { Call, Reporter } from "../../core/call.ts";
import type { Dialogue } from "../../core/dialogue.ts";
import { PachatError } from "../../core/errors.ts";
import { groupBy, range } from "../../core/lists.ts";
import { Random } from "../../core/random.ts";
import { dialoguePrompt } from "../../models/adapter/dialogue-prompt.ts";
import type { Chat } from "../../models/llama/chat.ts";
import { decodeEntries, readSpeakers } from "../utterances.ts";
import type { FeatureCache } from "./feature-cache.ts";
import type { Example, Position } from "./objective.ts";
import type { TrainingData } from "./optimize.ts";

/** Enough that a stage of the usual length meets each about once. */
const ROLL_CALLS = { train: 2500, validation: 20 };
const HOUSEHOLD_SIZES = [2, 3, 4, 4, 5, 5];
const STRANGER_SHARE = 0.5;
/** How the corpus's replies to a stranger begin. */
const TO_A_STRANGER = "Sorry";
/** One roll call in this many is answered in the reply's own place, which takes ten more tokens. */
const REPLY_EVERY = 3;
const TURNS_IN_A_ROLL_CALL = 2;
/** More voices teach more than more speech by one. */
const MANIFEST_LIMITS = { speakers: 400, utterances: 4 };

/** One person's voiceprints. The first is the enrolment's. */
type Voice = Position[];

export interface RollCallOptions extends Call, Reporter {
  /** A manifest of more speakers than the corpus has. */
  voices?: string;
  seed: number;
}

/**
 * A few enrolments under names that are drawn anew each time, and
 * voices to be named. No name can be learned by heart, so the model must learn to match voices.
 */
export async function dataOfRollCalls(
  dialogues: readonly Dialogue[],
  chat: Chat,
  features: FeatureCache,
  options: RollCallOptions,
): Promise<TrainingData> {
  const voiceprintOf = async (voice: Audio): Promise<Position> => (await features({ voice }))[0];
  const names = [...new Set(dialogues.flatMap(({ users }) => users.map(({ name }) => name)))];
  const random = new Random(options.seed, "roll calls");
  const data: TrainingData = { train: [], validation: [] };
  for (const split of ["train", "validation"] as const) {
    const own = dialogues.filter((dialogue) => dialogue.split === split);
    // Voices from two sources differ too plainly to teach anything side by side.
    const pools = [
      await voicesOfCorpus(own, voiceprintOf),
      options.voices && split === "train"
        ? await voicesOfManifest(options.voices, voiceprintOf, options)
        : [],
    ].filter((pool) => pool.length > 1);
    for (const index of range(pools.length > 0 ? ROLL_CALLS[split] : 0)) {
      const inReply = index % REPLY_EVERY === 0;
      data[split].push(rollCall(chat, random.pick(pools), names, inReply, random));
    }
  }
  if (data.train.length > 0) return data;
  throw new PachatError("bad-input", "The corpus has too few enrolled voices to learn to match.", {
    remedy: "Add --voices, or pass --drill-steps 0.",
  });
}

/** Unless `inReply`, the name follows the voice at once, as it follows an enrolment. */
function rollCall(
  chat: Chat,
  pool: readonly Voice[],
  names: readonly string[],
  inReply: boolean,
  random: Random,
): Example[] {
  const [stranger, ...others] = random.shuffled(pool);
  const called = random.shuffled(names).slice(0, random.pick(HOUSEHOLD_SIZES));
  const members = others.slice(0, called.length).map((voice, n) => ({ voice, name: called[n] }));
  const enrolments = members.map(({ voice }) => voice[0]);

  const blank = silence(0);
  const people = members.map(({ name }) => ({ name, profile: [], voice: blank }));
  const view = { people, history: [], turn: { text: "", audio: blank } };
  const prompt = chat.encode(dialoguePrompt(view, ["voice"]));
  const end = inReply ? prompt.length : prompt.findLastIndex((one) => typeof one !== "number") + 1;
  const ask = (turn: Position, name: string): Example => {
    const sounds = [...enrolments, turn].values();
    const asked = prompt
      .slice(0, end)
      .map((piece) => (typeof piece === "number" ? piece : sounds.next().value) as Position);
    return { positions: [...asked, ...chat.tokensOf(name)], replyAt: end };
  };

  const guests =
    random.uniform() < STRANGER_SHARE ? [{ voice: stranger, name: TO_A_STRANGER }] : [];
  return [...members, ...guests].flatMap(({ voice: [, ...turns], name }) =>
    random
      .shuffled(turns)
      .slice(0, inReply ? 1 : TURNS_IN_A_ROLL_CALL)
      .map((turn) => ask(turn, name)),
  );
}

async function voicesOfCorpus(
  dialogues: readonly Dialogue[],
  voiceprintOf: (audio: Audio) => Promise<Position>,
): Promise<Voice[]> {
  const clips = dialogues.flatMap(({ users, turns }) =>
    users.flatMap(({ id, name, enrolment }) => {
      const spoken = turns.filter(({ speaker }) => speaker === name).map(({ audio }) => audio);
      return [enrolment, ...spoken].flatMap((clip) => (clip ? { id, path: clip.path } : []));
    }),
  );
  const voices: Voice[] = [];
  for (const own of groupBy(clips, ({ id }) => id).values()) {
    const voice: Voice = [];
    for (const path of new Set(own.map(({ path }) => path))) {
      voice.push(await voiceprintOf(await decodeAudio(path)));
    }
    voices.push(voice);
  }
  return voices.filter((voice) => voice.length > 1);
}

async function voicesOfManifest(
  path: string,
  voiceprintOf: (audio: Audio) => Promise<Position>,
  options: RollCallOptions,
): Promise<Voice[]> {
  const speakers = new Random(options.seed, "speakers")
    .shuffled([...(await readSpeakers(path)).values()])
    .filter((entries) => entries.length > 1)
    .slice(0, MANIFEST_LIMITS.speakers);
  const voices: Voice[] = [];
  for (const entries of speakers) {
    const voice: Voice = [];
    const chosen = entries.slice(0, MANIFEST_LIMITS.utterances);
    for await (const [, audio] of decodeEntries(chosen, options)) {
      voice.push(await voiceprintOf(audio));
    }
    const done = voices.push(voice);
    options.onProgress?.({ label: "Listening", done, total: speakers.length, unit: "items" });
  }
  return voices;
}
