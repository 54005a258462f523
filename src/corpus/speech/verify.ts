import type { Call } from "../../core/call.ts";
import type { Clip } from "../../core/dialogue.ts";
import { MAX_CLIP_SECONDS } from "../../core/recognizer.ts";
import type { KnownVoice } from "../../core/speakers.ts";
import type { Models } from "../../models/open-models.ts";
import { similarityTo } from "../../speakers/match.ts";
import type { TurnCheck, Verification } from "../records.ts";
import { readClip, recordTurn, type Session, type Studio, TAKE_PACES } from "./studio.ts";
import { compareWords } from "./wrong-words.ts";

/** A dialogue that has been spoken. */
export interface Recorded extends Session {
  clips: Clip[];
  enrolments: { name: string; clip: Clip }[];
}

export interface Inspection extends Studio {
  maxWer: number;
}

/** Stage 5: a turn that fails is spoken again, and its dialogue is dropped if no take passes. */
export async function verifyDialogue(
  models: Models,
  inspection: Inspection,
  dialogue: Recorded,
  call: Call,
): Promise<Verification> {
  const check = await turnChecker(models, inspection, dialogue, call);
  const turns = await Promise.all(
    dialogue.clips.map(async (clip, turn) => {
      let result = { ...(await check(turn, clip)), takes: 1 };
      for (let take = 1; result.fault && take < TAKE_PACES.length; take++) {
        const again = await recordTurn(models, inspection, dialogue, { turn, take }, call);
        result = { ...(await check(turn, again)), takes: take + 1 };
      }
      return result;
    }),
  );
  const failed = turns.findIndex((turn) => turn.fault);
  const rejected = failed < 0 ? undefined : `Turn ${failed + 1} ${turns[failed].fault?.reason}`;
  return { id: dialogue.id, turns, rejected };
}

/** Checks that a clip has a turn's words, and is in its speaker's voice and no other user's. */
export async function turnChecker(
  models: Models,
  inspection: Inspection,
  { lines, enrolments }: Recorded,
  call: Call,
): Promise<(turn: number, clip: Clip) => Promise<Omit<TurnCheck, "takes">>> {
  const [recognizer, encoder] = await Promise.all([
    models.recognizer("assistant"),
    models.speakerEncoder(),
  ]);
  const known: KnownVoice[] = [];
  for (const { name, clip } of enrolments) {
    known.push({
      name,
      voiceprints: await encoder.embed([await readClip(inspection, clip)], call),
    });
  }
  // As the assistant does, Whisper is told the names.
  const listening = { ...call, language: "en", vocabulary: known.map(({ name }) => name) };
  return async (turn, clip) => {
    if (clip.duration > MAX_CLIP_SECONDS) {
      const reason = `is longer than ${MAX_CLIP_SECONDS} s.`;
      return { clip, heard: "", wer: 1, fault: { kind: "words", reason } };
    }
    const { speaker, text } = lines[turn];
    const audio = await readClip(inspection, clip);
    const [{ text: heard }] = await recognizer.recognize([audio], listening);
    const { wer, isWrong } = compareWords(text, heard, inspection.maxWer);
    const misheard = isWrong
      ? ({ kind: "words", reason: `was heard as "${heard}"` } as const)
      : undefined;
    const own = known.find(({ name }) => name === speaker);
    if (!own) return { clip, heard, wer, fault: misheard };

    const [voiceprint] = await encoder.embed([audio], call);
    const likeness = similarityTo(encoder, voiceprint, own.voiceprints);
    const rivals = known.map(({ voiceprints }) => similarityTo(encoder, voiceprint, voiceprints));
    // Who should be speaking is known, so less proof will do than earns an unknown voice a name.
    const isOwn = likeness >= Math.max(encoder.calibration.plausible, ...rivals);
    const unlike = { kind: "voice", reason: `is not clearly in ${speaker}'s voice.` } as const;
    return { clip, heard, wer, likeness, fault: isOwn ? misheard : unlike };
  };
}
