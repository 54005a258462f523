import { basename } from "node:path";
import { PachatError } from "../../core/errors.ts";
import { Random } from "../../core/random.ts";
import { DEFAULT_VOICE, DEFAULT_WHISPER } from "../../models/settings.ts";
import { type Corpus, remaining, withSpeech } from "../folder.ts";
import { speechJob, verifyJob } from "../jobs.ts";
import type { Script } from "../records.ts";
import { type Run, runStep, tracked } from "../run.ts";
import { Gender } from "../scenarios.ts";
import { castVoice } from "./casting.ts";
import type { Session, Studio } from "./studio.ts";
import type { Part } from "./timbres.ts";
import type { Recorded } from "./verify.ts";
import { DEFAULT_MAX_WER } from "./wrong-words.ts";

/** Enough dialogues at once to keep every core speaking, or Whisper's batch full. */
const DIALOGUES_AT_ONCE = 4;

/** Stage 4. Voices are cast here, one by one, as each must differ from all before it. */
export async function speakScripts(run: Run, ids: readonly string[]): Promise<void> {
  const { corpus, models } = run;
  const scripts = remaining(corpus, ids).filter(({ id }) => !corpus.speech.has(id));
  const unjudged = scripts.find(({ id, writing }) => writing && !corpus.judgements.has(id));
  if (unjudged) {
    throw new PachatError("not-found", `Script ${unjudged.id} has not been judged.`, {
      remedy: "Run the stage judge first.",
    });
  }
  const studio = studioOf(run);
  const synthesizer = corpus.recipe.timbres ? "CosyVoice" : "Kokoro-82M";
  const parts = uncastParts(corpus, scripts);
  await tracked(run, "voices", [synthesizer], parts.length, async (advance) => {
    for (const part of parts) {
      corpus.voices.add(await castVoice(run, studio, part));
      advance();
    }
  });
  await runStep(run, "speech", {
    job: speechJob,
    setup: studio,
    concurrency: DIALOGUES_AT_ONCE,
    items: scripts.map((script) => sessionOf(corpus, script)),
    models: [synthesizer, basename(models.settings.voice ?? DEFAULT_VOICE)],
    keep: (speech) => corpus.speech.add(speech),
  });
}

/** Stage 5. What passes is added to the corpus. */
export async function verifySpeech(run: Run, ids: readonly string[]): Promise<void> {
  const { corpus, models, maxWer = DEFAULT_MAX_WER } = run;
  // A run may have died between a verification and its dialogue.
  admit(corpus, ids);
  const items = remaining(corpus, ids)
    .filter(({ id }) => corpus.speech.has(id) && !corpus.verifications.has(id))
    .map((script) => recordedOf(corpus, script));
  if (items.length > 0) {
    const whisper = `Whisper ${basename(models.settings.model ?? DEFAULT_WHISPER.assistant)}`;
    await runStep(run, "verify", {
      job: verifyJob,
      setup: { ...studioOf(run), maxWer },
      items,
      concurrency: DIALOGUES_AT_ONCE,
      models: [whisper, `speaker model ${(await models.speakerEncoder()).id}`],
      keep(verification) {
        corpus.verifications.add(verification);
        admit(corpus, [verification.id]);
      },
    });
  }
}

function admit(corpus: Corpus, ids: readonly string[]): void {
  for (const script of remaining(corpus, ids)) {
    const isNew = corpus.verifications.has(script.id) && !corpus.dialogues.has(script.id);
    if (isNew) corpus.dialogues.add(withSpeech(corpus, script));
  }
}

export function recordedOf(corpus: Corpus, script: Script): Recorded {
  const { users, turns } = withSpeech(corpus, script);
  return {
    ...sessionOf(corpus, script),
    clips: turns.flatMap((turn) => turn.audio ?? []),
    enrolments: users.flatMap(({ name, enrolment }) =>
      enrolment ? { name, clip: enrolment } : [],
    ),
  };
}

function studioOf({ corpus: { folder, recipe }, ttsUrl }: Run): Studio {
  return { folder, seed: recipe.seed, rooms: recipe.rooms, ttsUrl };
}

function sessionOf(corpus: Corpus, { id, users, turns }: Script): Session {
  const timbres = new Map(users.map((user) => [user.name, corpus.voices.get(user.id)?.timbre]));
  const lines = turns.map(({ speaker, text }) => ({ speaker, text, timbre: timbres.get(speaker) }));
  return { id, lines };
}

/** The users of `scripts` who have no voice yet, in order of appearance. */
function uncastParts(corpus: Corpus, scripts: readonly Script[]): Part[] {
  const splits = new Map(
    scripts.flatMap(({ users, split }) => users.map(({ id }) => [id, split] as const)),
  );
  return [...splits]
    .filter(([id]) => !corpus.voices.has(id))
    .map(([id, split]) => {
      const gender = corpus.profiles.get(id)?.gender ?? new Random(id).pick(Gender.options);
      return { id, gender, split };
    });
}
