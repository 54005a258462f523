import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, expect, vi } from "vitest";
import { decodeAudio } from "../../src/audio/decode.ts";
import { encodeWav } from "../../src/audio/wav.ts";
import { joinAudio, silence } from "../../src/core/audio.ts";
import { CHROMIUM, launchChromium } from "../support/browser.ts";
import { tempFolder } from "../support/folders.ts";
import { testIf } from "../support/outside.ts";
import { family, serve } from "./serving.ts";

const MARKUP = '<img src=x onerror="alert(1)">';
const inBrowser = testIf(CHROMIUM !== undefined, "Chromium");
const server = await serve();
const microphone = join(tempFolder(), "microphone.wav");
const browser = CHROMIUM && (await launchChromium(microphone));
afterAll(() => browser?.close());

/** Script errors, policy violations and requests to anywhere else. */
const faults = [];
afterEach(async () => {
  for (const context of browser?.contexts() ?? []) await context.close();
  expect(faults.splice(0)).toEqual([]);
});

async function open(view, token = server.tokens.owner) {
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
  page.on("request", (call) => call.url().includes(server.url) || faults.push(call.url()));
  await page.goto(`${server.url}/#token=${token}`);
  await page.getByRole("link", { name: view }).click();
  return page;
}

async function sayIntoMicrophone(name) {
  const speech = await decodeAudio(family(name));
  writeFileSync(microphone, encodeWav(joinAudio([silence(0.5), speech, silence(1)])));
}

const button = (within, name) => within.getByRole("button", { name, exact: true });
const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });

async function download(page, title) {
  await button(page, "Download").click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: title }).click(),
  ]);
  return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()) };
}

inBrowser("a recording is transcribed, played, corrected, downloaded and reopened", async () => {
  const page = await open("Transcribe");
  expect(page.url()).not.toContain("token");
  await page.getByText("Options").click();
  await page.getByLabel("Number of speakers").fill("3");
  await page.getByLabel("Drop a recording").setInputFiles(family("conversation.opus"));
  await page.locator(".word", { hasText: "fossils" }).click();
  await page.locator(".segment:has(.current)", { hasText: "lovely" }).waitFor();
  await button(page, "Pause").click();
  expect(await page.locator(".lane").count()).toBe(3);

  await page.locator(".speaker", { hasText: "Speaker 2" }).first().press("Enter");
  await page.getByLabel("Name", { exact: true }).fill(MARKUP);
  await page.getByLabel("Remember this voice").check();
  await button(page, "Save").click();
  await page.locator(".lane", { hasText: MARKUP }).waitFor();
  expect(await server.get("/api/people")).toMatchObject([{ name: MARKUP, kind: "contact" }]);

  await button(page, "Edit").click();
  await page.locator(".word", { hasText: "beach" }).dblclick({ position: { x: 5, y: 10 } });
  await page.keyboard.type("<b>coast</b>");
  await button(page, "Done").click();
  await page.reload();
  await page.getByText("<b>coast</b>").waitFor();
  expect(await page.locator(".player :is(img, b)").count()).toBe(0);

  expect(String((await download(page, "Plain text")).buffer)).toMatch(
    /<img.*long run[\s\S]*<b>coast/,
  );
  expect(String((await download(page, "Web page")).buffer)).toContain('<audio src="data:audio');
  const saved = await download(page, "Everything");
  await page.getByRole("link", { name: "All transcripts" }).click();
  await page
    .getByLabel("Drop a recording")
    .setInputFiles({ ...saved, mimeType: "application/json" });
  await page.locator(".word", { hasText: "coast" }).click();
  await button(page, "Pause").waitFor();
});

inBrowser("a person enrols by microphone, and edits their profile and voice", async () => {
  await sayIntoMicrophone("anna.opus");
  const page = await open("People");
  await button(page, "Add a person").click();
  await page.getByRole("dialog").getByLabel("Name").fill("Anna");
  await button(page, "Record").click();
  await page.getByText("Recording, 6 s").waitFor();
  await button(page, "Stop recording").click();
  await button(page, "Enrol").click();
  await page.getByRole("heading", { name: "Anna" }).waitFor();

  for (const sentence of ["My favourite dinner is mushroom risotto.", "I owe my sister money."]) {
    await page.getByLabel("New sentence").fill(sentence);
    await page.keyboard.press("Enter");
  }
  await button(page, "Private").last().click();
  await page.getByLabel("Pace").selectOption("Brisk");
  await until(async () =>
    expect(await server.get("/api/people")).toContainEqual(
      expect.objectContaining({
        pace: 1.15,
        profile: [
          { text: "My favourite dinner is mushroom risotto.", private: false },
          { text: "I owe my sister money.", private: true },
        ],
      }),
    ),
  );
});

inBrowser("a voice is recognised and answered, and typing and interrupting work", async () => {
  await sayIntoMicrophone("anna-asks.opus");
  const page = await open("Talk");
  await button(page, "Microphone").click();
  expect(await page.locator(".turn").first().textContent()).toMatch(/Anna.*dinner tonight/);
  await page.getByLabel("Facts used").getByText("mushroom risotto").waitFor();
  await page.locator(".reply .bubble", { hasText: /\w/ }).waitFor();
  await button(page, "Stop").click();
  await page.getByText("interrupted").waitFor();
  await button(page, "Microphone").click();

  await page.getByLabel("Type as").selectOption("Anna");
  await page.getByLabel("Message").fill("Remember that my bicycle is in the north shed.");
  await page.keyboard.press("Enter");
  await page.locator(".reply .bubble", { hasText: /\w/ }).nth(1).waitFor();
  await page.getByRole("status").getByText("Ready", { exact: true }).waitFor();
});

inBrowser("memories are corrected and deleted", async () => {
  const { id } = (await server.get("/api/people")).find(({ name }) => name === "Anna");
  const memories = () => server.get(`/api/people/${id}/memories`);
  const page = await open("People");
  await page.getByRole("link", { name: "Anna" }).click();
  const memory = page.getByLabel("Memory", { exact: true });
  expect(await memory.inputValue()).toMatch(/north shed/);
  await memory.fill(MARKUP);
  await memory.press("Enter");
  await until(async () => expect(await memories()).toMatchObject([{ text: MARKUP }]));
  await button(page.getByLabel("Memories"), "Delete").click();
  await until(async () => expect(await memories()).toEqual([]));
});

inBrowser("the talk token opens neither the people nor their names", async () => {
  const page = await open("People", server.tokens.talk);
  await page.getByText("need the owner's token").waitFor();
  await page.getByRole("link", { name: "Talk" }).click();
  await page.getByLabel("Message").waitFor();
  expect(await page.getByText("Anna").count()).toBe(0);
});
