import { z } from "zod";
import type { Reporter } from "../../core/call.ts";
import { type Dialogue, SPLITS } from "../../core/dialogue.ts";
import { PachatError } from "../../core/errors.ts";
import type { Message, ModelInput } from "../../core/language-model.ts";
import { collect, groupBy } from "../../core/lists.ts";
import { readJsonLines } from "../../formats/json-lines.ts";
import { dialoguePrompt, hearsSound } from "../../models/adapter/dialogue-prompt.ts";
import { exchangesOf } from "../../models/adapter/dialogue-views.ts";
import type { Chat } from "../../models/llama/chat.ts";
import { sharedLength } from "../../models/llama/prefixes.ts";
import type { FeatureCache } from "./feature-cache.ts";
import type { Example, Position } from "./objective.ts";
import type { TrainingData } from "./optimize.ts";

const chatSchema = z.object({
  messages: z
    .array(z.object({ role: z.enum(["system", "user", "assistant"]), content: z.string() }))
    .min(2)
    .refine(
      (messages) => messages.at(-1)?.role === "assistant",
      "the last must be the assistant's",
    ),
  split: z.enum(SPLITS).default("train"),
  group: z.union([z.string(), z.number()]).optional(),
});

/** A row of a file of examples. Rows of one `group` share the start of their prompts. */
export type ChatExample = z.input<typeof chatSchema>;

/** What turns a prompt into positions. */
export interface Encoders {
  chat: Chat;
  features?: FeatureCache;
}

/** The last message of each row of a JSON Lines file is the reply to learn. */
export async function dataOfChats(path: string, encoders: Encoders): Promise<TrainingData> {
  const rows = await collect(readJsonLines(path, chatSchema));
  const data: TrainingData = { train: [], validation: [] };
  for (const group of groupBy(rows, (row) =>
    row.group === undefined ? row : `${row.split} ${row.group}`,
  ).values()) {
    const [{ split }] = group;
    const examples = group.map(({ messages }) =>
      exampleOf(messages.slice(0, -1), messages[messages.length - 1].content, encoders),
    );
    if (split !== "test") data[split].push(await Promise.all(examples));
  }
  return data;
}

/** Every turn of the assistant, in the paper's layout. */
export async function dataOfDialogues(
  dialogues: readonly Dialogue[],
  takes: readonly ModelInput[],
  encoders: Encoders,
  reporter: Reporter,
): Promise<TrainingData> {
  const data: TrainingData = { train: [], validation: [] };
  for (const [index, dialogue] of dialogues.entries()) {
    reporter.onProgress?.({
      label: "Encoding",
      done: index + 1,
      total: dialogues.length,
      unit: "items",
    });
    if (dialogue.split === "test") continue;
    const group: Example[] = [];
    for (const { view, reply } of await exchangesOf(dialogue, hearsSound(takes))) {
      if (hearsSound(takes) && !view.turn.audio) {
        throw new PachatError(
          "bad-input",
          `The dialogue ${dialogue.id} has no speech to learn from.`,
        );
      }
      group.push(await exampleOf(dialoguePrompt(view, takes).messages, reply.text, encoders));
    }
    if (group.length > 0) data[dialogue.split].push(group);
  }
  return data;
}

export async function exampleOf(
  messages: Message[],
  reply: string,
  { chat, features }: Encoders,
): Promise<Example> {
  const pieces = [...chat.encode({ messages, opening: reply }), chat.endToken];
  const replyLength = pieces.length - sharedLength(chat.encode({ messages }), pieces);
  const positions: Position[] = [];
  for (const piece of pieces) {
    if (typeof piece === "number") positions.push(piece);
    else positions.push(...((await features?.(piece)) ?? []));
  }
  return { positions, replyAt: positions.length - replyLength };
}
