import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { openWindow, rasterlab, temporaryFolder } from "./browser.ts";

test("every example has the desktop's bytes, in each of its panes and with fast", async (t) => {
    const folder = temporaryFolder(t);
    const ui = await openWindow(t);
    const examples = readdirSync("assets/examples");
    assert(examples.length >= 18);
    let count = 0;
    for (const example of examples) {
        const text = readFileSync(join("assets/examples", example), "utf8");
        const { panes, ...scene } = JSON.parse(text) as { panes: { spec: string }[] };
        for (const spec of new Set([...panes.map((pane) => pane.spec), "fast"])) {
            const name = `picture-${String(++count)}`;
            const alone = { ...scene, panes: [{ spec }], reference: undefined, view: undefined };
            writeFileSync(join(folder, "alone.rlab"), JSON.stringify(alone));
            rasterlab("render", join(folder, "alone.rlab"), "-o", join(folder, "desktop.ppm"));

            await ui.drop({ [`${name}.rlab`]: JSON.stringify(alone) });
            await ui.waitFor((state) => state.name === name);
            const exported = await ui.saveWith("Control+e", `${name}.ppm`);
            assert(exported.equals(readFileSync(join(folder, "desktop.ppm"))), `${example}, ${spec}`);
        }
    }
});

/** Makes 1,500 seeded triangles of every size from one pixel to 300, as a document's keys. */
function scatteredTriangles(alpha: number): object {
    let state = 1;
    const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
    const vertices: number[][] = [];
    const shapes = Array.from({ length: 1500 }, (_, i) => {
        const [x, y, size] = [560 * random() - 20, 440 * random() - 20, 300 ** random() ** 2];
        for (let k = 0; k < 3; ++k) vertices.push([x + size * random(), y + size * random()]);
        const colors = [0, 1, 2].map(() => [random(), random(), 0.5, alpha]);
        return { kind: "triangle", vertices: [3 * i, 3 * i + 1, 3 * i + 2], colors };
    });
    return { vertices, shapes };
}

test("fast has the bytes of edge when it draws without counting", async (t) => {
    // A pane skips the counts only on a canvas this large, and only its screenshot has that frame.
    const canvas = { width: 521, height: 401 };
    const scenes: [object, string][] = [
        [scatteredTriangles(1), ""],
        [scatteredTriangles(0.5), ""],
        [{ scene: "example:torus" }, "shader=gouraud"],
        [{ scene: "example:lighthouse" }, "shader=blinn-phong"],
        [{ scene: "example:floor" }, "filter=trilinear"],
        [{ scene: "example:z-fighting" }, "shader=flat"],
    ];
    const folder = temporaryFolder(t);
    const ui = await openWindow(t);
    for (const [index, [scene, keys]] of scenes.entries()) {
        const name = `large-${String(index)}`;
        const textWith = (algorithm: string) =>
            JSON.stringify({ format: "rasterlab", version: 2, canvas, ...scene, panes: [{ spec: `${algorithm}:${keys}` }] });
        writeFileSync(join(folder, "edge.rlab"), textWith("edge"));
        rasterlab("render", join(folder, "edge.rlab"), "-o", join(folder, "edge.ppm"));
        const expected = readFileSync(join(folder, "edge.ppm")).subarray(-3 * canvas.width * canvas.height);

        await ui.drop({ [`${name}.rlab`]: textWith("fast") });
        await ui.waitFor((state) => state.name === name && !state.isBusy);
        const screenshot = await ui.downloaded(() => ui.press("Shift+K"));
        const pixels = await ui.page.evaluate(async (png) => {
            const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
            const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
            context?.drawImage(image, 0, 0);
            const rgba = context?.getImageData(0, 0, image.width, image.height).data ?? [];
            return btoa(Array.from(rgba, (byte, i) => (i % 4 === 3 ? "" : String.fromCharCode(byte))).join(""));
        }, screenshot.bytes.toString("base64"));
        assert(Buffer.from(pixels, "base64").equals(expected), `${name}, ${keys}`);
    }
});

test("fast runs on WebAssembly SIMD", async (t) => {
    const ui = await openWindow(t);
    assert.equal((await ui.settle()).instructionSet, "WASM");
});
