import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { readTranscripts, renderTranscript } from "../../src/score.ts";
import { sourceOf } from "../../src/transcribe/recording.ts";
import { CHROMIUM } from "../support/browser.ts";
import { tempFolder } from "../support/folders.ts";
import { ROOT, testIf } from "../support/outside.ts";

const CONVERSATION = join(ROOT, "examples/family/conversation");

testIf(CHROMIUM !== undefined, "Chromium")(
  "the page plays from a word or from the timeline",
  async () => {
    const [transcript] = await readTranscripts(`${CONVERSATION}.seglst.json`);
    const [, , third, , fifth] = transcript.segments;
    third.speaker = '"><img src=x>';
    const html = await renderTranscript(
      { ...transcript, source: await sourceOf(`${CONVERSATION}.opus`) },
      "html",
    );
    const browser = await chromium.launch({ executablePath: CHROMIUM });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(pathToFileURL(join(tempFolder({ "page.html": html }), "page.html")).href);
    const time = () => page.evaluate<number>('document.querySelector("audio").currentTime');

    const { x = 0, y = 0, width = 0 } = (await page.locator(".track").first().boundingBox()) ?? {};
    await page.mouse.click(x + 0.75 * width, y + 2);
    expect(await time()).toBeGreaterThan(Number(fifth.start));
    expect(await page.locator('[data-segment="4"] .current').count()).toBe(1);

    const firstWord = page.locator('[data-segment="2"] .word').first();
    await firstWord.click();
    await page.locator('[data-segment="2"] .word.current:not(:first-child)').waitFor();
    await page.keyboard.press("Space");
    await page.getByRole("button", { name: "Play", exact: true }).waitFor();
    expect(await page.locator('[data-segment="2"] .speaker').textContent()).toBe(third.speaker);
  },
);
