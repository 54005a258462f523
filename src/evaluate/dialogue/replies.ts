import { z } from "zod";
import { decodeAudio } from "../../audio/decode.ts";
import type { Audio } from "../../core/audio.ts";
import type { Call } from "../../core/call.ts";
import type { Clip, Dialogue } from "../../core/dialogue.ts";
import type { ModelInput, Prompt, Responder, Sound } from "../../core/language-model.ts";
import { collect } from "../../core/lists.ts";
import { mean } from "../../core/numbers.ts";
import {
  type DialogueView,
  dialoguePrompt,
  hearsSound,
} from "../../models/adapter/dialogue-prompt.ts";
import { exchangesOf } from "../../models/adapter/dialogue-views.ts";
import { LlamaResponder } from "../../models/llama/responder.ts";
import type { Stage } from "./stage.ts";

/** Twice the longest replies of a corpus. */
const MAX_TOKENS = 64;

export interface Case {
  id: string;
  /** Its last request is in the words that the system gets as the transcript. */
  dialogue: Dialogue;
  /** Another dialogue's request, and a turn by someone else in this one. */
  others: { speech?: Clip; voice?: Clip };
}

export interface ReplySetup {
  /** Defaults to what the adapter takes, or else to the transcript and the name. */
  takes?: readonly ModelInput[];
  without: readonly ("profiles" | "history" | "voice")[];
  /** Tells one language model and adapter from another. */
  model: unknown;
}

const replySchema = z.object({
  reply: z.string(),
  /** Of the dialogue's own reply, in nats a token, where the model runs on this machine. */
  loss: z.number().optional(),
  /** How much that loss rises with another's words, or another's voice. */
  speech_swapped: z.number().optional(),
  voice_swapped: z.number().optional(),
});
export type Reply = z.infer<typeof replySchema>;

export const replying: Stage<ReplySetup, Case, Reply> = {
  kind: "replies",
  result: replySchema,
  async start(models, { takes: chosen, without }) {
    const responder = await models.responder();
    const all = chosen ?? responder.takes ?? ["transcript", "name"];
    const takes = all.filter((input) => input !== "voice" || !without.includes(input));
    return async ({ dialogue, others }, call) => {
      const [{ view, reply: reference }] = (await exchangesOf(dialogue, hearsSound(takes))).slice(
        -1,
      );
      const prompt = dialoguePrompt(ablated(view, without), takes);
      const pieces = await collect(responder.reply(prompt, { ...call, maxTokens: MAX_TOKENS }));
      const swaps = without.length === 0 ? others : {};
      return {
        reply: pieces.join("").trim(),
        ...(await losses(responder, prompt, reference.text, swaps, call)),
      };
    };
  },
};

function ablated(view: DialogueView, without: ReplySetup["without"]): DialogueView {
  return {
    ...view,
    people: view.people.map((person) =>
      without.includes("profiles") ? { ...person, profile: [] } : person,
    ),
    history: without.includes("history") ? [] : view.history,
  };
}

async function losses(
  responder: Responder,
  prompt: Prompt,
  reference: string,
  others: Case["others"],
  call: Call,
): Promise<Omit<Reply, "reply">> {
  if (!(responder instanceof LlamaResponder)) return {};
  const lossAfter = async (given: Prompt): Promise<number> =>
    -mean((await responder.logProbabilities(given, [reference], call))[0]);
  const loss = await lossAfter(prompt);
  const rise = async (kind: "speech" | "voice"): Promise<number | undefined> => {
    const clip = others[kind];
    if (!clip || !responder.takes?.includes(kind)) return undefined;
    return (await lossAfter(swapped(prompt, kind, await decodeAudio(clip.path)))) - loss;
  };
  return { loss, speech_swapped: await rise("speech"), voice_swapped: await rise("voice") };
}

/** With `audio` in place of the last turn's speech or voice. */
function swapped({ messages }: Prompt, kind: "speech" | "voice", audio: Audio): Prompt {
  const last = messages[messages.length - 1];
  const content = [last.content].flat().map((part) => {
    const isSwapped = typeof part !== "string" && kind in part;
    return isSwapped ? ({ [kind]: audio } as Sound) : part;
  });
  return { messages: messages.with(-1, { ...last, content }) };
}
