import { speakersOf, type Transcript } from "../../../src/core/transcript.ts";
import { clock } from "../../../src/formats/transcripts/times.ts";
import { counted } from "../../../src/text/wording.ts";

/** Such as "12:30 · 3 speakers". */
export function summaryOf({ segments, duration = segments.at(-1)?.end }: Transcript): string {
  const speakers = counted(speakersOf(segments).length, "speaker");
  return duration ? `${clock(duration)} · ${speakers}` : speakers;
}
