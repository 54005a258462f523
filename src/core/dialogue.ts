/** The `speaker` of the assistant's turns. No user has this name. */
export const ASSISTANT = "assistant";

export const SPLITS = ["train", "validation", "test"] as const;
export type Split = (typeof SPLITS)[number];

/** What a reply has to get right. The first three are the levels of the PAChat paper. */
export const SKILLS = [
  /** It addresses the person who spoke. */
  "speaker-aware",
  /** It knows who said what earlier. */
  "speaker-understanding",
  /** It rests on the speaker's profile. */
  "persona-aware",
  /** It gives back what the speaker asked it to remember. */
  "remembering",
  /** It prefers a newer fact to an older one. */
  "changed-fact",
  /** It respects an allergy or a diet. */
  "constraint",
  /** It tells a stranger nothing about the members. */
  "stranger",
  /** It keeps one member's secret from another. */
  "declining",
] as const;
export type Skill = (typeof SKILLS)[number];

/** Recorded speech. */
export interface Clip {
  /** A 16 kHz WAV file. On disk the path is relative to the corpus; once read, it is absolute. */
  path: string;
  /** In seconds. */
  duration: number;
}

/** Someone who takes part in a dialogue. */
export interface Participant {
  /** The same in every dialogue that this person is in. */
  id: string;
  /** A first name, unique within the dialogue. */
  name: string;
  role: string;
  /** Sentences in the first person. */
  profile: string[];
  /** The assistant does not know this person: neither name, profile nor enrolment is for it. */
  stranger?: boolean;
  /** Names the voice; equal names are equal voices. Absent until the dialogue is spoken. */
  voice?: string;
  /** Speech in that voice that is no turn of any dialogue. */
  enrolment?: Clip;
}

/** Something that a reply rests on. */
export interface CitedFact {
  /** The name of the user whom it is about, or who said it. */
  owner: string;
  /** `index` counts that user's profile sentences, or the dialogue's turns. */
  source: "profile" | "turn";
  index: number;
  text: string;
}

export interface DialogueTurn {
  /** A user's name, or `ASSISTANT`. */
  speaker: string;
  text: string;
  /** A user's name, or `ASSISTANT`. Absent where users talk among themselves. */
  addressee?: string;
  /** Only the speaker and the assistant heard this turn, and nobody else may learn of it. */
  confided?: boolean;
  /** On the assistant's turns. */
  skill?: Skill;
  /** On the assistant's turns. */
  facts?: CitedFact[];
  /** Absent until the dialogue is spoken. */
  audio?: Clip;
}

/** Users talk among themselves and to the assistant, who has the last turn. */
export interface Dialogue {
  id: string;
  split: Split;
  scenario: string;
  theme: string;
  users: Participant[];
  /** In a dialogue from a set of two personas, the one that the assistant plays. */
  assistantProfile?: string[];
  turns: DialogueTurn[];
}
