import type { Call } from "../../core/call.ts";
import { collect } from "../../core/lists.ts";
import { withRetries } from "../../core/retry.ts";
import type { Chat, ChatRequest } from "./chat.ts";
import { thoughtIn } from "./reply-text.ts";
import { RefusedRequest } from "./server.ts";

/** Tokens allowed for reasoning that cannot be switched off, on top of the reply's own. */
export const REASONING_TOKENS = 2048;

/** vLLM goes on from a last assistant message only when told to; llama.cpp and Ollama always do. */
export const CONTINUE_LAST_MESSAGE = { continue_final_message: true, add_generation_prompt: false };

const QUESTION = { role: "user", content: "What is the capital of France? Answer in one word." };
/** No model would begin like this, so only one that goes on from it says " France" next. */
const OPENING = "Well, well, the capital of";

/** What the OpenAI protocol leaves open, and no server tells. */
export interface Habits {
  /** The model reasons although it was asked not to. */
  reasons: boolean;
  /** Its replies start in mid-thought, with no mark to show it. */
  startsInThought: boolean;
  /** It can go on from words that are put in its mouth. */
  continues: boolean;
}

/** Finds out with two short questions, which also make a cold server load its model. */
export async function habitsOf(chat: Chat, call: Call): Promise<Habits> {
  const plain = await ask(chat, { messages: [QUESTION], max_tokens: REASONING_TOKENS }, call);
  const thought = thoughtIn(plain.text);
  const reasons = plain.reasoned || thought !== "none";
  const continues = !reasons && (await continuesOpening(chat, call));
  return { reasons, startsInThought: thought === "unopened", continues };
}

async function continuesOpening(chat: Chat, call: Call): Promise<boolean> {
  const messages = [QUESTION, { role: "assistant", content: OPENING }];
  try {
    const { text } = await ask(chat, { messages, max_tokens: 4, ...CONTINUE_LAST_MESSAGE }, call);
    return text.replace(OPENING, "").trimStart().startsWith("France");
  } catch (error) {
    if (error instanceof RefusedRequest) return false;
    throw error;
  }
}

async function ask(
  chat: Chat,
  request: ChatRequest,
  call: Call,
): Promise<{ text: string; reasoned: boolean }> {
  const greedy = { ...request, temperature: 0 };
  const pieces = await withRetries(() => collect(chat.stream(greedy, call)), call);
  return {
    text: pieces.map((piece) => piece.text).join(""),
    reasoned: pieces.some((piece) => piece.reasoned),
  };
}
