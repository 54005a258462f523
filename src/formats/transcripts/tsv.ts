import { sum } from "../../core/numbers.ts";
import { isTimed, type Segment, type Transcript } from "../../core/transcript.ts";
import { oneLine } from "../../text/words.ts";
import { type SessionSegment, type Source, sessionsOf } from "./source.ts";
import { readTable } from "./table.ts";
import { parseSpan } from "./times.ts";

const COLUMNS = {
  start: /^(start|begin|onset)(time)?(s|sec|seconds|ms)?$/,
  end: /^(end|stop)(time)?(s|sec|seconds|ms)?$/,
  speaker: /^(speaker(id|name|label)?|spk|name)$/,
  text: /^(text|words|transcript(ion)?|utterance|content)$/,
  session: /^(session|recording)(id)?$/,
};
/** Whisper's own table, which never quotes a cell. */
const WHISPER_HEADER = "start\tend\ttext";
/** Nobody takes this long over a character, so such times are milliseconds: speech takes 60. */
const MAX_SECONDS_PER_CHARACTER = 5;
/** A spreadsheet runs a cell that starts so as a formula, unless an apostrophe comes first. */
const FORMULA = /^'*[=+\-@]/;

export function readTsv(source: Source): Transcript[] {
  const quotes = (header: string): boolean => header !== WHISPER_HEADER;
  const rows = readTable(source, { names: COLUMNS, key: "text", quotes }).map(
    ({ cells, ...place }): SessionSegment => [
      cells.session || source.id,
      {
        speaker: unguarded(cells.speaker),
        text: unguarded(cells.text),
        ...((cells.start || cells.end) && parseSpan(cells.start, cells.end, place)),
      },
    ],
  );
  convertMilliseconds(rows.map(([, segment]) => segment));
  return sessionsOf(rows, source);
}

export function writeTsv({ segments }: Transcript): string {
  const time = (seconds?: number): string => seconds?.toFixed(3) ?? "";
  const rows = segments.map(({ start, end, speaker, text }) => [
    time(start),
    time(end),
    sheetCell(speaker),
    sheetCell(text),
  ]);
  return [["start", "end", "speaker", "text"], ...rows]
    .map((row) => `${row.join("\t")}\n`)
    .join("");
}

/** Whisper and WhisperX write whole milliseconds under the same headings as others' seconds. */
function convertMilliseconds(segments: Segment[]): void {
  const timed = segments.filter(isTimed);
  const whole = timed.every(({ start, end }) => Number.isInteger(start) && Number.isInteger(end));
  const length = sum(timed.map(({ start, end }) => end - start));
  const characters = sum(timed.map(({ text }) => text.length));
  if (!whole || characters === 0 || length <= MAX_SECONDS_PER_CHARACTER * characters) return;
  for (const segment of timed) {
    segment.start /= 1000;
    segment.end /= 1000;
  }
}

/** Text as a cell between tabs, which a spreadsheet will not run as a formula. */
export function sheetCell(text: string): string {
  const line = oneLine(text);
  const guarded = FORMULA.test(line) ? `'${line}` : line;
  return guarded.includes('"') ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

function unguarded(text: string): string {
  return oneLine(FORMULA.test(text) ? text.replace(/^'/, "") : text);
}
