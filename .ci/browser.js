// node browser.js PAGES SCREENSHOTS: uses the pages that browser.sh wrote as a reader would.
"use strict";
const assert = require("node:assert/strict");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const [pages, screenshots] = process.argv.slice(2);
const SCREENS = { desktop: { width: 1100, height: 900 }, phone: { width: 360, height: 900 } };
const rows = (page) => page.locator("[data-row]:visible");

async function tabTo(page, selector) {
  for (let presses = 0; presses < 20; presses++) {
    await page.keyboard.press("Tab");
    if (await page.locator(`${selector}:focus`).count()) {
      assert.notEqual(await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle), "none");
      return;
    }
  }
  assert.fail(`Tab does not reach ${selector}`);
}

async function findingsComeFirst(page) {
  const top = async (selector) => (await page.locator(selector).first().boundingBox()).y;
  assert.ok((await top("article")) < (await top("[data-row]:visible")));
}

async function studentReport(page) {
  const boards = page.locator("article table");
  assert.equal(await boards.count(), 3, "the input, the expected board and the student's");
  assert.equal(await boards.last().locator("td").count(), 16);
  assert.ok(await boards.locator("mark").count(), "differences are marked");

  const failing = await rows(page).count();
  await tabTo(page, "#only-failing");
  await page.keyboard.press("Space");
  const all = await rows(page).count();
  assert.ok(0 < failing && failing < all);
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.type("EDGES/");
  const found = await rows(page).allTextContents();
  assert.ok(found.length > 0 && found.every((text) => text.includes("2048/edges/")));
  assert.equal(await page.locator("#shown").innerText(), String(found.length));
  await tabTo(page, "summary");
  await page.keyboard.press("Enter");
  assert.ok(await page.locator("details[open] table").first().isVisible());
}

async function scriptIsShown(page) {
  assert.match(await page.locator("main").innerText(), /<script>window\.injected/);
}

async function classIndex(page) {
  await scriptIsShown(page);
  assert.equal(await rows(page).count(), 5);
  await tabTo(page, "#only-failing");
  await page.keyboard.press("Space");
  assert.equal(await rows(page).count(), 4);
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.type("Фамилия");
  assert.equal(await rows(page).count(), 1);
  await tabTo(page, "a");
  await Promise.all([page.waitForURL(/teacher/), page.keyboard.press("Enter")]);
  assert.match(await page.locator("article").first().innerText(), /lose/);
}

/** The brightness of one of the body's colours, from 0 to 255. */
function brightness(page, property) {
  return page.evaluate((property) => {
    const [red, green, blue] = getComputedStyle(document.body)[property].match(/\d+/g).map(Number);
    return (red + green + blue) / 3;
  }, property);
}

async function visit(browser, name, file, use, screen, colorScheme) {
  const page = await browser.newPage({ viewport: SCREENS[screen], colorScheme });
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || problems.push(`asks for ${request.url()}`));
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(join(pages, file)).href);
  const clip = { x: 0, y: 0, width: SCREENS[screen].width, height: 2000 };
  await page.screenshot({ path: join(screenshots, `${name}-${screen}-${colorScheme}.png`), fullPage: true, clip });

  const contrast = (await brightness(page, "backgroundColor")) - (await brightness(page, "color"));
  assert.ok(colorScheme === "light" ? contrast > 150 : contrast < -150, `contrast ${contrast}`);
  assert.equal(await page.evaluate(() => window.injected), undefined);
  assert.equal(await page.locator("main script, img").count(), 0);
  await findingsComeFirst(page);
  await use?.(page);
  const sideways = await page.evaluate(() => {
    document.querySelectorAll("details").forEach((details) => (details.open = true));
    return document.documentElement.scrollWidth - document.documentElement.clientWidth;
  });
  assert.equal(sideways, 0, "the page scrolls sideways");
  assert.deepEqual(problems, []);
  await page.close();
}

async function main() {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
  for (const [name, file, use] of [
    ["wrong", "wrong.html", studentReport],
    ["hostile", "hostile.html", scriptIsShown],
    ["russian", "russian.html"],
    ["class", "marks/index.html", classIndex],
  ]) {
    for (const [screen, scheme] of [["desktop", "light"], ["phone", "dark"]]) {
      try {
        await visit(browser, name, file, use, screen, scheme);
        console.log(`ok: ${name}, ${screen}, ${scheme}`);
      } catch (error) {
        console.error(`FAILED: ${name}, ${screen}, ${scheme}:`, error);
        process.exitCode = 1;
      }
    }
  }
  await browser.close();
}

main();
