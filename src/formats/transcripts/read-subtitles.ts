import type { Span } from "../../core/audio.ts";
import { inOrder, type Segment, type Transcript } from "../../core/transcript.ts";
import { joinWords, oneLine } from "../../text/words.ts";
import { malformed, quoted } from "../malformed.ts";
import { type Line, linesOf, type Source } from "./source.ts";
import { type Labelled, splitLabels } from "./speaker-labels.ts";
import { parseSpan } from "./times.ts";

const TIMING = /^(\S+?)\s*-->\s*(\S+)/;
/** What is left of a timing line whose arrow is broken. */
const BROKEN_TIMING = /^\d+:\d\d(:\d\d)?[.,]\d+\W+\d+:\d\d/;
const VTT_HEADING = /^(WEBVTT|NOTE|STYLE|REGION)\b/i;
const VOICE = /<v(?:\.[^\s<>]*)?\s([^<>]*)>/i;
/** Styling, karaoke times and position codes. Other brackets, as in `<inaudible>`, are text. */
const MARKUP = /<\/?(?:[bciusv]|font|lang|ruby|rt)(?:[\s.][^<>]*)?>|<[\d:.]+>|\{\\[^{}]*\}/gi;
const ENTITY = /&(?:(amp|lt|gt|quot|apos|nbsp|lrm|rlm)|#(\d{1,6}|x[\da-f]{1,5}));/gi;
const NAMED_ENTITIES: Record<string, string> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  nbsp: " ",
};

interface ParsedCue extends Span {
  lines: string[];
}

/** SRT and WebVTT. A cue that names no speaker has the speaker of the one before. */
export function readSubtitles(source: Source): Transcript[] {
  const cues = parseCues(linesOf(source));
  const texts = cues.map((cue) => joinWords(cue.lines));
  const parts = texts.some((text) => VOICE.test(text))
    ? texts.map(splitVoices)
    : splitLabels(texts.map(unmarked)).map((part) => [part]);

  const segments: Segment[] = [];
  let speaker = "";
  for (const [index, { start, end }] of cues.entries()) {
    for (const part of parts[index]) {
      speaker = part.speaker ?? speaker;
      if (part.text) segments.push({ speaker, text: part.text, start, end });
    }
  }
  return [{ id: source.id, segments: inOrder(segments) }];
}

function parseCues(lines: Line[]): ParsedCue[] {
  const filled = lines.filter(({ text }) => text);
  const cues: ParsedCue[] = [];
  let inHeading = false;
  for (const [index, line] of filled.entries()) {
    const timing = timingIn(line);
    const afterBlank = !lines[line.line - 2]?.text;
    const cue = cues.at(-1);
    if (afterBlank) inHeading = VTT_HEADING.test(line.text) && (!cue || cue.lines.length > 0);
    if (timing) {
      cues.push({ ...timing, lines: [] });
      inHeading = false;
    } else if (!inHeading && cue) {
      const next = filled[index + 1];
      const isNumber = /^\d+$/.test(line.text) && (afterBlank || cue.lines.length > 0);
      const isName = afterBlank && next?.line === line.line + 1;
      const identifies = (isNumber || isName) && next && timingIn(next);
      if (!identifies) cue.lines.push(line.text);
    }
  }
  if (cues.length === 0 && filled.length > 0 && !VTT_HEADING.test(filled[0].text)) {
    throw malformed(filled[0], 'found no cue, which starts with "00:00:01,000 --> 00:00:02,000"');
  }
  return cues;
}

function timingIn(line: Line): Span | undefined {
  const timing = /^[-\d]/.test(line.text) ? TIMING.exec(line.text) : null;
  if (timing) return parseSpan(timing[1], timing[2], line);
  if (BROKEN_TIMING.test(line.text) || /^\d[\d:.,]* *-->$/.test(line.text)) {
    throw malformed(line, `expected "start --> end", not ${quoted(line.text)}`);
  }
  return undefined;
}

function splitVoices(text: string): Labelled[] {
  const [before, ...rest] = text.split(VOICE);
  const parts: Labelled[] = [{ text: unmarked(before) }];
  for (let index = 0; index < rest.length; index += 2) {
    parts.push({ speaker: unmarked(rest[index]), text: unmarked(rest[index + 1]) });
  }
  return parts;
}

function unmarked(text: string): string {
  const character = (_: string, name?: string, code?: string): string =>
    name ? (NAMED_ENTITIES[name.toLowerCase()] ?? "") : String.fromCodePoint(Number(`0${code}`));
  return oneLine(text.replace(MARKUP, "").replace(ENTITY, character).replaceAll("\u2060", ""));
}
