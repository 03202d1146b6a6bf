// This file describes and starts the C++ program.

import createModule from "rasterlab:module";

import type { Fibers } from "./fibers.ts";
import type { FileSystem } from "./files.ts";

export interface Key {
    name: string;
    code: string;
    isDown: boolean;
    shift: boolean;
    ctrl: boolean;
}

/** What the window shows, for tests. Lengths are in real pixels. */
export interface Description {
    /** The left, top, right and bottom of each control, by its name. */
    controls: Record<string, [number, number, number, number] | undefined>;
    notices: string[];
    vertices: [number, number][];
    /** Where the canvas's corner lies in a pane's picture, and the size of one of its pixels. */
    origin: [number, number];
    zoom: number;
    name: string;
    /** The instructions that `fast` draws with. */
    instructionSet: string;
    /** How often the page has run a frame, whether or not it drew one. */
    frames: number;
    /** Whether anything is still being computed. */
    isBusy: boolean;
    /** Whether every event has had its frames. */
    isSettled: boolean;
}

/** The functions of src/ui/web/page_main.cpp. They may be called only between frames. */
export interface NativeWindow {
    movePointer(x: number, y: number): void;
    pressButton(x: number, y: number, button: number, isDown: boolean): void;
    leaveWindow(): void;
    loseFocus(): void;
    turnWheel(x: number, y: number): void;
    /** Two fingers, whose center is now at x and y, have moved and spread. */
    pinch(x: number, y: number, movedX: number, movedY: number, notches: number): void;
    typeText(text: string): void;
    dropFile(path: string): void;
    /** Returns false if the key is left to the browser. */
    pressKey(key: Key): boolean;
    resize(width: number, height: number, density: number): void;
    setClipboard(text: string): void;
    chooseFiles(paths: string[]): void;
    openLink(fragment: string): void;
    asksForEmbed(fragment: string): boolean;
    endPresentation(): void;
    showError(message: string): void;
    describe(): Description;
    /** Draws the active pane's scene a number of times, and returns the median in milliseconds. */
    timeFrames(frames: number): number;
}

export interface NativeModule extends NativeWindow {
    FS: FileSystem;
    /** The object that the C++ code calls. */
    page: unknown;
}

/** Unpacks the program from the page's parts, which hold it gzipped and in Base64. */
async function unpackProgram(): Promise<ArrayBuffer> {
    const parts = Array.from(document.getElementsByClassName("part"), (part) => {
        const text = atob(part.textContent);
        part.textContent = "";
        const bytes = new Uint8Array(text.length);
        for (let i = 0; i < text.length; ++i) bytes[i] = text.charCodeAt(i);
        return bytes;
    });
    const stream = new Blob(parts).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream).arrayBuffer();
}

export async function loadNativeModule(fibers: Fibers): Promise<NativeModule> {
    const program = await WebAssembly.compile(await unpackProgram());
    return new Promise((resolve, reject) => {
        createModule({
            instantiateWasm(imports, receive) {
                fibers.instantiate(program, imports).then(receive, reject);
                return {};
            },
        }).then(resolve, reject);
    });
}
