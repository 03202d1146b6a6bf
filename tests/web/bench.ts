// ./run bench browser runs this file. It times `fast` on the desktop against two things that run in
// Chromium: SwiftShader, through WebGL, and `fast` in the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { availableParallelism, tmpdir } from "node:os";
import { join, resolve } from "node:path";

import type { Page } from "playwright-core";

import { serveSite } from "../../src/web/site_server.ts";
import { WindowDriver, launch, pageFile, rasterlab } from "./browser.ts";
import { prepareWebGl } from "./webgl_peer.ts";
import type { Workload } from "./webgl_peer.ts";

const folder = mkdtempSync(join(tmpdir(), "rasterlab-"));

function median(values: number[]): number {
    return [...values].sort((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** Returns the median times of the browser and of the desktop, which take turns. */
async function race(inBrowser: () => Promise<number>, name: string, threads: number): Promise<string> {
    const [theirs, ours]: [number[], number[]] = [[], []];
    for (let round = 0; round < 3; ++round) {
        theirs.push(await inBrowser());
        const file = join(folder, `${name}.rlab`);
        const report = rasterlab("bench", file, "--frames", "9", "--threads", String(threads), "--json");
        ours.push((JSON.parse(report) as { median_ms: number }).median_ms);
    }
    const [browserTime, desktopTime] = [median(theirs), median(ours)];
    const ratio = (browserTime / desktopTime).toFixed(1);
    return `${browserTime.toFixed(1).padStart(6)} / ${desktopTime.toFixed(2).padStart(5)} ms = ${ratio}x`;
}

async function raceSwiftShader(page: Page, address: string, workload: Workload): Promise<string> {
    await page.goto(`${address}empty.html`);
    const peer = await page.evaluateHandle(prepareWebGl, workload);
    const { renderer, subpixelBits, agreement } = await peer.evaluate((it) => ({ ...it, timeFrame: null }));
    assert.match(renderer, /SwiftShader/);
    const timeFrames = async () => median(await peer.evaluate((it) => [1, 2, 3, 4, 5].map(() => it.timeFrame())));
    const times = await race(timeFrames, workload.name, availableParallelism());
    return `agrees ${agreement.toFixed(2).padStart(6)}% with ${String(subpixelBits)} subpixel bits  ${times}`;
}

async function racePage(page: Page, address: string, { name, is3d }: Workload): Promise<string> {
    const window = await new WindowDriver(page).open(address);
    await page.evaluate(
        async (files) => {
            const dataTransfer = new DataTransfer();
            for (const file of files) dataTransfer.items.add(new File([await (await fetch(file)).blob()], file));
            document.querySelector("canvas")?.dispatchEvent(new DragEvent("drop", { dataTransfer }));
        },
        is3d ? [`${name}.rlab`, `${name}.db`] : [`${name}.rlab`],
    );
    await window.waitFor((state) => state.name === name && !state.isBusy);
    return race(() => page.evaluate(() => globalThis.timeFrames?.(9) ?? NaN), name, 1);
}

execFileSync(resolve("build/bin/rasterlab_bench"), ["--browser-files", process.argv[2] ?? "1"], { cwd: folder });
copyFileSync(pageFile, join(folder, "index.html"));
writeFileSync(join(folder, "empty.html"), "<!doctype html><title>WebGL</title>");
const workloads = JSON.parse(readFileSync(join(folder, "workloads.json"), "utf8")) as Workload[];
const server = await serveSite(folder, 0);
const address = `http://127.0.0.1:${String((server.address() as AddressInfo).port)}/`;
const browser = await launch(["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]);
try {
    for (const [title, raceOne] of [
        [`SwiftShader against fast, on ${String(availableParallelism())} threads`, raceSwiftShader],
        ["fast in the page against fast on the desktop, on one thread", racePage],
    ] as const) {
        console.log(`${title}, in Chromium ${browser.version()}:`);
        for (const workload of workloads) {
            const page = await browser.newPage();
            console.log(`  ${workload.name.padEnd(9)} ${await raceOne(page, address, workload)}`);
            await page.close();
        }
    }
} finally {
    await browser.close();
    server.close();
    rmSync(folder, { recursive: true });
}
