/**
 * Transcribes made-up conversations, and prints how many words got the wrong speaker.
 *
 *   npx tsx bench/speakers.ts [--speaker-model builtin] [--voices readers] [--each 4] [--seed 0]
 *
 * The clustering was tuned on conversations from `training` and from half of `learners`.
 */

import { join } from "node:path";
import { parseArgs } from "node:util";
import { decodeAudio } from "../src/audio/decode.ts";
import { packageFile } from "../src/core/files.ts";
import { range } from "../src/core/lists.ts";
import { argmax, sum } from "../src/core/numbers.ts";
import { Random } from "../src/core/random.ts";
import { speakersOf, type Transcript } from "../src/core/transcript.ts";
import { openModels } from "../src/models/open-models.ts";
import { cheapestAssignment } from "../src/score/assignment.ts";
import { readSpeakers } from "../src/train/utterances.ts";
import { transcribe } from "../src/transcribe/transcribe.ts";
import { type Conversation, KINDS, makeConversation } from "./made-up-conversations.ts";

const { values: flags } = parseArgs({
  options: {
    data: { type: "string", default: packageFile("../shared/data") },
    voices: { type: "string", default: "readers" },
    "speaker-model": { type: "string" },
    each: { type: "string", default: "4" },
    seed: { type: "string", default: "0" },
  },
});

const scenery = {
  room: await decodeAudio(join(flags.data, "rooms/living-room.wav")),
  babble: await decodeAudio(join(flags.data, "noise/coffee-shop.ogg")),
  music: await decodeAudio(join(flags.data, "noise/orchestra.ogg")),
};
// Nobody changes microphone within a conversation.
const voices = [...(await readSpeakers(join(flags.data, "voices", flags.voices))).values()].map(
  (entries) => entries.filter(({ extra }) => !extra.other_session),
);

const models = openModels({ model: "base", speakerModel: flags["speaker-model"] });
console.log("| kind | words with the wrong speaker | right number of speakers |\n|---|---|---|");
for (const [name, kind] of Object.entries(KINDS)) {
  const results = [];
  for (const number of range(Number(flags.each))) {
    const truth = await makeConversation(
      kind,
      voices,
      scenery,
      new Random(flags.seed, name, number),
    );
    results.push(judge(await transcribe(models, truth.audio, { language: "en" }), truth));
  }
  const wrong = sum(results.map(({ wrong }) => wrong)) / sum(results.map(({ words }) => words));
  const counted = results.filter(({ rightCount }) => rightCount).length;
  console.log(`| ${name} | ${(100 * wrong).toFixed(1)}% | ${counted} of ${results.length} |`);
}
await models.close();

/** A word is truly the speaker's whose turn overlaps it most. Labels are matched one to one. */
function judge(
  transcript: Transcript,
  { turns, speakers }: Conversation,
): { words: number; wrong: number; rightCount: boolean } {
  const labels = speakersOf(transcript.segments);
  const shared = labels.map(() => range(speakers + 1).map(() => 0));
  for (const { speaker, words = [] } of transcript.segments) {
    for (const { start, end } of words) {
      const overlaps = turns.map((turn) => Math.min(end, turn.end) - Math.max(start, turn.start));
      shared[labels.indexOf(speaker)][turns[argmax(overlaps)].speaker]++;
    }
  }
  const pairs = cheapestAssignment(shared.map((row) => row.map((count) => -count)));
  const words = sum(shared.flat());
  const right = sum(pairs.map(([label, speaker]) => shared[label][speaker]));
  return { words, wrong: words - right, rightCount: labels.length === speakers };
}
