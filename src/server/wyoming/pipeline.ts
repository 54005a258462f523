import { LRUCache } from "lru-cache";
import type { Conversation } from "../../assistant/conversation.ts";
import { SHORT_TURN_SECONDS } from "../../assistant/hearing.ts";
import { speakTo } from "../../assistant/speech/delivery.ts";
import { type SpokenClause, speakClauses } from "../../assistant/speech/speak.ts";
import type { Heard } from "../../assistant/turn.ts";
import type { Audio } from "../../core/audio.ts";
import type { Person } from "../../core/people.ts";
import { CONVERSATION_CACHE } from "../limits.ts";
import type { Services } from "../services.ts";
import { chooseVoice } from "../voices.ts";
import { RecentTurns } from "./recent-turns.ts";

/** A sample for an enrolment is not a request, so the assistant never hears it. */
type Transcribed = Heard[] | "sample";

const SAMPLE_REPLY = "Thank you. Say something more, or finish on the page.";

/** The three steps of a Home Assistant pipeline, and what has to be carried from one to the next. */
export class Pipeline {
  readonly #services: Services;
  readonly #turns = new RecentTurns<Transcribed>();
  readonly #listeners = new RecentTurns<Person | undefined>();
  readonly #conversations = new LRUCache<string, Conversation>(CONVERSATION_CACHE);

  constructor(services: Services) {
    this.#services = services;
  }

  /** The words alone. A name in them would break Home Assistant's own commands. */
  async transcribe(audio: Audio, signal: AbortSignal): Promise<string> {
    const { assistant, satellite } = this.#services;
    const heard = await assistant.open().hear(audio, { signal });
    const text = heard.map((turn) => turn.text).join(" ");
    const turn = satellite?.offer(heard) ? "sample" : heard;
    if (text) this.#turns.add(text, heard.at(-1)?.speaker?.name ?? null, turn);
    return text;
  }

  /** Text that no voice has just said was typed, and is a stranger's. */
  async answer(text: string, conversationId: string, signal: AbortSignal): Promise<string> {
    const turn = this.#turns.claim(text);
    if (turn === "sample") return SAMPLE_REPLY;
    const known = this.#conversations.get(conversationId);
    // A conversation takes one turn at a time, so it is out of reach while it answers.
    this.#conversations.delete(conversationId);
    const conversation = known ?? this.#services.assistant.open();
    const input = (known && possibleFollowUp(turn)) ?? turn ?? { text };
    const { heard, reply } = await conversation.ask(input, { signal }).finally(() => {
      // Also after a turn that failed: a new conversation would not know who else is listening.
      if (conversationId) this.#conversations.set(conversationId, conversation);
    });
    this.#listeners.add(reply.trim(), heard.speaker?.name ?? null, heard.speaker);
    return reply.trim();
  }

  /** Unless a voice is named, a reply is spoken in the voice and at the pace of whom it is for. */
  async *speak(
    text: string,
    voiceName: string | undefined,
    signal: AbortSignal,
  ): AsyncGenerator<SpokenClause> {
    const { models } = this.#services;
    const call = { signal, priority: "live" } as const;
    const voice = await chooseVoice(models, voiceName);
    if (voice) yield* speakClauses([text], await models.synthesizer(voice), call);
    else yield* speakTo(models, this.#listeners.claim(text.trim()), [text], call);
  }
}

/** A turn too short to recognise is heard again in its conversation, which knows who spoke last. */
function possibleFollowUp(turn: Heard[] = []): Audio | undefined {
  if (turn.length !== 1) return undefined;
  const [{ speaker, speech }] = turn;
  return !speaker && speech && speech.voiceprint.seconds < SHORT_TURN_SECONDS
    ? speech.audio
    : undefined;
}
