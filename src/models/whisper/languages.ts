import { PachatError } from "../../core/errors.ts";

export function unknownLanguage(language: string, known: readonly string[]): PachatError {
  return new PachatError("usage", `This Whisper model does not know the language "${language}".`, {
    remedy: `Choose from ${known.toSorted().join(", ")}.`,
  });
}
