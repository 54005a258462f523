import type { Audio } from "../../core/audio.ts";
import type { ModelInput, Prompt, Sound } from "../../core/language-model.ts";

/** All that the model may know when it answers a turn. */
export interface DialogueView {
  /** `voice` is an enrolment sample. */
  people: { name: string; profile: readonly string[]; voice?: Audio }[];
  /** Earlier turns, the assistant's included, under their speakers' names. */
  history: { speaker: string; text: string }[];
  /** A stranger's turn has no `speaker`, and a typed one no `audio`. */
  turn: { speaker?: string; text: string; audio?: Audio };
}

const INSTRUCTION = "You are a voice assistant. Reply briefly to the person who spoke last.";

/** The layout of the PAChat paper: profiles tagged with voices, the history, then the turn. */
export function dialoguePrompt(view: DialogueView, takes: readonly ModelInput[]): Prompt {
  const profiles = view.people.flatMap(({ name, profile, voice }) => [
    "\n",
    ...(voice && takes.includes("voice") ? [{ voice }] : []),
    `${name}: ${profile.join(" ")}`,
  ]);
  const history = view.history.map(({ speaker, text }) => `${speaker} said: ${text}\n`);
  return {
    messages: [
      { role: "system", content: [INSTRUCTION, ...profiles] },
      { role: "user", content: [...history, ...turnParts(view.turn, takes)] },
    ],
  };
}

/** A typed turn has no sound to give, so its name and words stand in. */
function turnParts(
  { speaker, text, audio }: DialogueView["turn"],
  takes: readonly ModelInput[],
): (string | Sound)[] {
  const isNamed = speaker && (takes.includes("name") || (!audio && takes.includes("voice")));
  return [
    ...(audio && takes.includes("voice") ? [{ voice: audio }] : []),
    `${isNamed ? speaker : "Someone"} says: `,
    ...(audio && takes.includes("speech") ? [{ speech: audio }] : []),
    !audio || takes.includes("transcript") ? text : "",
  ];
}

export function hearsSound(takes: readonly ModelInput[]): boolean {
  return takes.includes("speech") || takes.includes("voice");
}
