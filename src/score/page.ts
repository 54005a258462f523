import type { Transcript } from "../core/transcript.ts";
import { escapeHtml, htmlPage } from "../formats/html.ts";
import { clock } from "../formats/transcripts/times.ts";
import { Lexicon } from "../text/normalizers.ts";
import { joinWords } from "../text/words.ts";
import { alignWords, type Step } from "./alignment.ts";
import { DEFAULT_METRICS, type ScoreOptions } from "./options.ts";
import { PAGE_STYLE } from "./page-style.ts";
import type { SpeakerPair } from "./pairing.ts";
import { percent, STYLE_TITLES } from "./rates.ts";
import { pairSessions, type Score, scoreTranscripts } from "./score.ts";
import { type SessionScore, scoredSegments } from "./session.ts";
import { STYLES, type Style } from "./speech.ts";
import { assignmentText, speakerLines, type Table, wordTable } from "./tables.ts";

/** A row ends at the first match past this many words, so that its two sides stay level. */
const ROW_WORDS = 22;
/** With more sessions than this, each is folded away until it is clicked. */
const MAX_OPEN_SESSIONS = 3;

const LEGEND = `<span class="substitution">substituted</span> <span class="deletion">deleted</span>
<span class="insertion">inserted</span> <span class="wrong-speaker">wrong speaker</span>`;

type Side = "reference" | "hypothesis";

/** One self-contained page with the scores, and both transcripts of each session side by side. */
export function alignmentPage(
  references: readonly Transcript[],
  hypotheses: readonly Transcript[],
  options: ScoreOptions = {},
): string {
  const metrics = [...DEFAULT_METRICS, ...(options.metrics ?? [])];
  const score = scoreTranscripts(references, hypotheses, { ...options, metrics });
  const lexicon = new Lexicon(score.normalizer);
  const open = score.sessions.length <= MAX_OPEN_SESSIONS ? " open" : "";
  const sessions = pairSessions(references, hypotheses, options).map((pair, index) => {
    const [said, heard] = pair.map((side) => scoredSegments(side, options.uem?.get(side.id)));
    const session = score.sessions[index];
    const bodies = STYLES.map((style) => {
      const assignment = session[style].cpwer?.assignment ?? [];
      return alignmentMarkup(alignWords(said, heard, style, lexicon), assignment, style);
    });
    return `<details${open}><summary>${headingMarkup(session)}</summary>${bodies.join("")}</details>`;
  });
  const choices = STYLES.map(
    (style, index) =>
      `<label><input type="radio" name="style" id="${style}"${index === 0 ? " checked" : ""}> ${STYLE_TITLES[style]}</label>`,
  );
  const body = `<main>
<h1>Transcript score</h1>
${tableMarkup(wordTable(score))}
<p>${notes(score).map(escapeHtml).join("<br>")}</p>
<nav><span>${choices.join(" ")}</span><span>${LEGEND}</span></nav>
${sessions.join("\n")}
</main>`;
  return htmlPage({ title: "Transcript score", style: PAGE_STYLE, body });
}

function notes(score: Score): string[] {
  const listed = (what: string, ids: string[]): string[] =>
    ids.length > 0 ? [`Without a ${what}: ${ids.join(", ")}.`] : [];
  return [
    ...speakerLines(score),
    ...listed("hypothesis", score.missing_hypothesis),
    ...listed("reference", score.missing_reference),
    `PnC is punctuation and case; the normaliser is "${score.normalizer}".`,
  ];
}

function tableMarkup(table: Table): string {
  const row = (cells: string[], index: number): string => {
    const tag = index === 0 ? "th" : "td";
    return `<tr>${cells.map((cell) => `<${tag}>${escapeHtml(cell)}</${tag}>`).join("")}</tr>`;
  };
  return `<div class="figures"><table>${table.map(row).join("")}</table></div>`;
}

function headingMarkup(session: SessionScore): string {
  const rates = STYLES.map((style) => {
    const { wer, cpwer } = session[style];
    return `<span class="${style}">WER ${percent(wer?.error_rate)} · cpWER ${percent(cpwer?.error_rate)}</span>`;
  });
  return `<b>${escapeHtml(session.session_id)}</b> ${rates.join("")}`;
}

function alignmentMarkup(steps: Step[], assignment: SpeakerPair[], style: Style): string {
  const meant = new Map(assignment.map(([reference, hypothesis]) => [hypothesis, reference]));
  const isMisplaced = ({ reference, hypothesis }: Step): boolean =>
    Boolean(
      reference &&
        hypothesis &&
        meant.get(hypothesis.segment.speaker) !== reference.segment.speaker,
    );
  const shown: Partial<Record<Side, string>> = {};

  const cell = (row: Step[], side: Side): string => {
    const own = row.filter((step) => step[side]);
    const segment = own[0]?.[side]?.segment;
    const words = own.map((step) =>
      wordMarkup(step, side, side === "hypothesis" && isMisplaced(step)),
    );
    if (!segment || segment.speaker === shown[side]) {
      return `<th></th><td dir="auto">${joinWords(words)}</td>`;
    }
    shown[side] = segment.speaker;
    const time = segment.start === undefined ? "" : `<small>${clock(segment.start)}</small>`;
    return `<th>${escapeHtml(segment.speaker)} ${time}</th><td dir="auto">${joinWords(words)}</td>`;
  };
  const rows = rowsOf(steps).map(
    (row) => `<tr>${cell(row, "reference")}${cell(row, "hypothesis")}</tr>`,
  );
  return `<div class="${style}"><p>Speakers matched: ${escapeHtml(assignmentText(assignment))}</p>
<table class="alignment"><thead><tr><th></th><td>Reference</td><th></th><td>Hypothesis</td></tr></thead>
${rows.join("\n")}</table></div>`;
}

function wordMarkup(step: Step, side: Side, misplaced: boolean): string {
  const text = escapeHtml(step[side]?.text ?? "");
  const kinds = [step.edit === "match" ? "" : step.edit, misplaced ? "wrong-speaker" : ""];
  const classes = kinds.join(" ").trim();
  return classes ? `<span class="${classes}">${text}</span>` : text;
}

/** Rows in which each side has one speaker. */
function rowsOf(steps: Step[]): Step[][] {
  const rows: Step[][] = [];
  let speakers: (string | undefined)[] = [];
  for (const step of steps) {
    const now = [step.reference?.segment.speaker, step.hypothesis?.segment.speaker];
    const changes = now.some((speaker, n) => (speaker ?? speakers[n]) !== (speakers[n] ?? speaker));
    const row = rows.at(-1);
    const goesOn = row && !changes && (row.length < ROW_WORDS || step.edit !== "match");
    if (goesOn) row.push(step);
    else rows.push([step]);
    speakers = goesOn ? now.map((speaker, n) => speaker ?? speakers[n]) : now;
  }
  return rows;
}
