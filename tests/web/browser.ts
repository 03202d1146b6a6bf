// These helpers drive the built page in Chromium, as tests/support/driver.hpp drives the desktop's
// window. They run from the top of the project.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import type { TestContext } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";

import type { Description } from "../../src/web/native.ts";
import { serveSite } from "../../src/web/site_server.ts";

export type Point = [x: number, y: number];

export const pageFile = resolve("build/web/index.html");
export const fileAddress = pathToFileURL(pageFile).href;

/** No test waits longer than this, in milliseconds, for anything to happen. */
const patience = 120_000;

let browser: Promise<Browser> | undefined;

/** Starts the user's Chromium, by default with no WebGL, and keeps it from calling home. */
export function launch(args = ["--disable-gpu", "--disable-3d-apis"]): Promise<Browser> {
    const onPath = (process.env["PATH"] ?? "")
        .split(delimiter)
        .flatMap((folder) => ["chromium", "google-chrome"].map((name) => join(folder, name)));
    const executablePath = process.env["CHROMIUM"] ?? onPath.find((path) => existsSync(path));
    assert(executablePath, "Chromium is not on the path, and CHROMIUM does not name it.");
    return chromium.launch({ executablePath, args });
}

export async function closeBrowser(): Promise<void> {
    await (await browser)?.close();
    browser = undefined;
}

/** Runs the desktop program, and returns what it prints. */
export function rasterlab(...words: string[]): string {
    const program = process.env["RASTERLAB"] ?? "build/bin/rasterlab";
    return execFileSync(program, words, { encoding: "utf8", stdio: "pipe" });
}

/** Makes a folder that is removed after the test. */
export function temporaryFolder(test: TestContext): string {
    const folder = mkdtempSync(join(tmpdir(), "rasterlab-"));
    test.after(() => {
        rmSync(folder, { recursive: true });
    });
    return folder;
}

/** Serves the site on this computer until the test ends, and returns its address. */
export async function servedAddress(test: TestContext, folder = "build/web"): Promise<string> {
    const server = await serveSite(folder, 0);
    test.after(() => {
        server.closeAllConnections();
        server.close();
    });
    return `http://127.0.0.1:${String((server.address() as AddressInfo).port)}/`;
}

/** Opens an empty tab with a new profile. The test fails if a script in it throws. */
export async function newTab(test: TestContext, options: BrowserContextOptions = {}): Promise<Page> {
    browser ??= launch();
    const viewport = { width: 1366, height: 768 };
    const context = await (await browser).newContext({ viewport, ...options });
    context.setDefaultTimeout(patience);
    const errors: string[] = [];
    context.on("weberror", (event) => errors.push(event.error().message));
    test.after(async () => {
        await context.close();
        assert.deepEqual(errors, []);
    });
    return context.newPage();
}

/** Opens the page in a new profile, by default from the disk, and waits for its window. */
export async function openWindow(
    test: TestContext,
    address = fileAddress,
    options: BrowserContextOptions = {},
): Promise<WindowDriver> {
    return new WindowDriver(await newTab(test, options)).open(address);
}

export class WindowDriver {
    readonly page: Page;

    constructor(page: Page) {
        this.page = page;
    }

    async open(address: string): Promise<this> {
        await this.page.goto(address);
        await this.settle();
        return this;
    }

    async reload(): Promise<void> {
        await this.page.reload();
        await this.settle();
    }

    /** Waits until every event has had its frames and the window satisfies `isDone`. */
    async waitFor(isDone: (window: Description) => boolean): Promise<Description> {
        const deadline = Date.now() + patience;
        for (;;) {
            const state = await this.page.evaluate(async () => {
                await new Promise(requestAnimationFrame);
                // The browser reports a change of size only after a frame's callbacks.
                await new Promise((resolve) => setTimeout(resolve));
                const hasFailed = document.getElementById("progress")?.hidden === true;
                if (hasFailed) throw new Error(document.getElementById("status")?.textContent);
                return globalThis.describeWindow?.();
            });
            if (state?.isSettled === true && isDone(state)) return state;
            assert(Date.now() < deadline, `The window never got there: ${JSON.stringify(state)}`);
        }
    }

    /** Waits until nothing is being computed any more. */
    settle(): Promise<Description> {
        return this.waitFor((state) => !state.isBusy);
    }

    async shows(control: string): Promise<boolean> {
        return control in (await this.waitFor(() => true)).controls;
    }

    /** Returns the center of a control, in CSS pixels. */
    async centerOf(control: string): Promise<Point> {
        const [left, top, right, bottom] = await this.rectOf(control);
        return this.toCss([(left + right) / 2, (top + bottom) / 2]);
    }

    /** Returns where a point of the canvas is shown, in CSS pixels. */
    async onScreen([x, y]: Point, pane = 1): Promise<Point> {
        const [left, top] = await this.rectOf(`Pane ${String(pane)}/Canvas`);
        const { origin, zoom } = await this.waitFor(() => true);
        return this.toCss([left + origin[0] + x * zoom, top + origin[1] + y * zoom]);
    }

    /** Clicks each of the named controls in turn, such as a menu and then its item. */
    async click(...controls: string[]): Promise<void> {
        for (const control of controls) {
            await this.page.mouse.click(...(await this.centerOf(control)));
            await this.waitFor(() => true);
        }
    }

    /** Drags from one point of the canvas to another. */
    async drag(from: Point, to: Point): Promise<void> {
        const [start, end] = [await this.onScreen(from), await this.onScreen(to)];
        await this.page.mouse.move(...start);
        await this.page.mouse.down();
        await this.page.mouse.move(...end, { steps: 3 });
        await this.page.mouse.up();
        await this.settle();
    }

    async press(key: string): Promise<void> {
        await this.page.keyboard.press(key);
        await this.waitFor(() => true);
    }

    /** Drops files, which are given by their names, on the window. */
    async drop(files: Record<string, string | Buffer>): Promise<void> {
        const entries = Object.entries(files).map(([name, data]) => ({
            name,
            bytes: [...Buffer.from(data)],
        }));
        await this.page.evaluate((list) => {
            const dataTransfer = new DataTransfer();
            for (const { name, bytes } of list)
                dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
            document.querySelector("canvas")?.dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }, entries);
    }

    /** Runs `action`, and returns the file that it makes the browser download. */
    async downloaded(action: () => Promise<void>): Promise<{ name: string; bytes: Buffer }> {
        const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
        return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
    }

    /** Presses a shortcut that asks for a file's name, answers it, and returns the download. */
    async saveWith(shortcut: string, name: string): Promise<Buffer> {
        const download = await this.downloaded(async () => {
            await this.press(shortcut);
            await this.page.keyboard.insertText(name);
            await this.press("Enter");
        });
        assert.equal(download.name, name);
        return download.bytes;
    }

    private async rectOf(control: string): Promise<[number, number, number, number]> {
        const { controls } = await this.waitFor(() => true);
        const rect = controls[control];
        assert(rect, `The window does not show ${control}, only: ${Object.keys(controls).join(", ")}`);
        return rect;
    }

    private async toCss([x, y]: Point): Promise<Point> {
        const density = await this.page.evaluate(() => devicePixelRatio);
        return [x / density, y / density];
    }
}
