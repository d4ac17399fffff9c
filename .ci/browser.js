// node browser.js PAGES SCREENSHOTS: uses the pages that browser.sh wrote as a reader would.
"use strict";
const assert = require("node:assert/strict");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const [pages, screenshots] = process.argv.slice(2);
const SCREENS = { desktop: { width: 1280, height: 720 }, phone: { width: 360, height: 900 } };
const rows = (page) => page.locator("[data-row]:visible");

async function tabTo(page, selector) {
  for (let presses = 0; presses < 80; presses++) {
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
  await findingsComeFirst(page);
  const boards = page.locator("article table.grid");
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

async function hostileClass(page) {
  await scriptIsShown(page);
  assert.equal(await rows(page).count(), 5);
  await tabTo(page, "#filter");
  await page.keyboard.type("фамилия");
  assert.equal(await rows(page).count(), 1);
  await tabTo(page, "tbody a");
  await Promise.all([page.waitForURL(/teacher/), page.keyboard.press("Enter")]);
  assert.match(await page.locator("article").first().innerText(), /lose/);
}

async function answersAreOnTheFirstScreen(page) {
  const { width, height } = page.viewportSize();
  if (width === SCREENS.phone.width) return;
  for (const selector of ["#how", "#explain", "#by-hand", "tbody tr"]) {
    const box = await page.locator(selector).first().boundingBox();
    assert.ok(box.y + box.height <= height, `${selector} is below the first screen`);
  }
}

async function sortsByMark(page) {
  const marks = async () => (await page.locator("tbody th + td").allTextContents()).map(Number);
  const rising = (await marks()).sort((one, other) => one - other);
  await tabTo(page, "thead th:nth-child(2) button");
  await page.keyboard.press("Enter");
  assert.deepEqual(await marks(), rising);
  await page.keyboard.press("Enter");
  assert.deepEqual(await marks(), rising.reverse());
}

async function exampleClass(page) {
  await answersAreOnTheFirstScreen(page);
  await tabTo(page, ".histogram button:last-child");
  await page.keyboard.press("Enter");
  assert.equal(await rows(page).count(), 9, "those with full marks");
  await page.locator("#show").selectOption("");
  await page.locator("#by-rule").check();
  assert.ok(await page.locator("td.rule").first().isVisible());
  await sortsByMark(page);

  await page.locator("#explain a").first().press("Enter");
  const card = page.locator("article:target");
  assert.equal(await card.locator("mark").innerText(), ">=");
  const size = parseInt(await card.locator("button").innerText());
  await card.locator("button").press("Enter");
  assert.equal(await rows(page).count(), size);
  assert.equal(await page.locator("#shown").innerText(), String(size));

  await page.locator("#anonymous").press("Space");
  assert.doesNotMatch(await page.locator("main").innerText(), /student-\d/);
  await page.locator("#anonymous").press("Space");
  await Promise.all([page.waitForURL(/teacher/), card.locator("a").press("Enter")]);
  await ownPage(page);
}

async function ownPage(page) {
  await tabTo(page, "ol a");
  await page.keyboard.press("Enter");
  assert.ok(await page.locator(".suspect + article:target").isVisible(), "a finding stands under its line");
  const colour = (selector) => page.locator(selector).first().evaluate((code) => getComputedStyle(code).color);
  assert.notEqual(await colour(".line .keyword"), await colour(".line code"));
}

async function thousandStudents(page) {
  await answersAreOnTheFirstScreen(page);
  assert.equal(await page.locator("#shown").innerText(), "1000");
  await sortsByMark(page);
  await page.locator("#filter").fill("student-1000");
  assert.equal(await rows(page).count(), 1);
}

async function matrix(page) {
  await page.locator("#filter").fill("no such case");
  assert.equal(await rows(page).count(), 0);
  await page.locator(".matrix td a").first().press("Enter");
  assert.ok(await page.locator("article:target table").first().isVisible(), "a cell leads to its failure");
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
  const address = pathToFileURL(join(pages, file)).href;
  await page.goto(address);
  const clip = { x: 0, y: 0, width: SCREENS[screen].width, height: 2000 };
  await page.screenshot({ path: join(screenshots, `${name}-${screen}-${colorScheme}.png`), fullPage: true, clip });

  const contrast = (await brightness(page, "backgroundColor")) - (await brightness(page, "color"));
  assert.ok(colorScheme === "light" ? contrast > 150 : contrast < -150, `contrast ${contrast}`);
  assert.equal(await page.evaluate(() => window.injected), undefined);
  assert.equal(await page.locator("main script, img").count(), 0);
  await use(page);
  await page.goto(address);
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
    ["russian", "russian.html", findingsComeFirst],
    ["hostile-class", "marks/index.html", hostileClass],
    ["class", "english/index.html", exampleClass],
    ["student", "english/students/student-02.html", ownPage],
    ["thousand", "thousand/index.html", thousandStudents],
    ["matrix", "matrix.html", matrix],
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
