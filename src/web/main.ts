// This script starts the program, and connects it to the browser. page.ts describes the parts.

import { createEditor } from "./code/editor.ts";
import { createPrograms } from "./code/programs.ts";
import { element, showFailure } from "./dom.ts";
import { Fibers } from "./fibers.ts";
import { download, downloadFolder, Downloads, Files, preferenceFolder } from "./files.ts";
import { FrameLoop } from "./frame_loop.ts";
import { connectKeyboard } from "./keyboard.ts";
import { loadNativeModule } from "./native.ts";
import type { Description, NativeWindow } from "./native.ts";
import type { Page } from "./page.ts";
import "./page.css";
import { connectPointer } from "./pointer.ts";
import { Screen } from "./screen.ts";
import { Storage } from "./storage.ts";
import { receive, uploadsOf } from "./uploads.ts";
import type { Upload } from "./uploads.ts";
import { WindowFrame } from "./window_frame.ts";

declare global {
    /** Tests find the window's controls through this. It exists once the window is open. */
    var describeWindow: (() => Description) | undefined;
    /** The benchmark times the drawing through this. */
    var timeFrames: ((frames: number) => number) | undefined;
}

const canvas = element("canvas", HTMLCanvasElement);
const keyboard = element("keyboard", HTMLTextAreaElement);
const picker = element("picker", HTMLInputElement);

function messageOf(reason: unknown): string {
    return reason instanceof Error ? reason.message : String(reason);
}

function stop(reason: unknown): void {
    console.error(reason);
    showFailure(`Rasterlab stopped: ${messageOf(reason)} Reload the page to go on.`);
}

function connectFiles(native: NativeWindow, files: Files, onInput: () => void): void {
    const deliver = (uploads: Promise<Upload[]>, use: (paths: string[]) => void): void => {
        void uploads
            .then((list) => receive(list, files))
            .then(use, (reason: unknown) => {
                native.showError(messageOf(reason));
            })
            .then(onInput);
    };
    picker.onchange = () => {
        const uploads = Array.from(picker.files ?? [], (file) => ({ path: file.name, file }));
        picker.value = "";
        deliver(Promise.resolve(uploads), (paths) => {
            native.chooseFiles(paths);
        });
    };
    canvas.ondragover = (event) => {
        event.preventDefault();
    };
    canvas.ondrop = (event) => {
        event.preventDefault();
        if (event.dataTransfer === null) return;
        deliver(uploadsOf(event.dataTransfer), (paths) => {
            for (const path of paths) native.dropFile(path);
        });
    };
}

async function start(): Promise<void> {
    const fibers = new Fibers();
    const native = await loadNativeModule(fibers);
    const files = new Files(native.FS);
    const downloads = new Downloads(files);
    const screen = new Screen(canvas);

    let drew = false;
    const loop = new FrameLoop(async () => {
        drew = false;
        const delay = await fibers.call("run_frame");
        return { drew, delay };
    }, stop);
    const requestFrame = loop.requestFrame.bind(loop);
    const wake = loop.wake.bind(loop);
    const frame = new WindowFrame(canvas, keyboard, native, requestFrame);

    const warnOfStorage = (): void => {
        native.showError("The browser cannot store this page's data, so a reload loses your work.");
        requestFrame();
    };
    // An embedded picture starts afresh each time, and leaves nothing behind.
    const isEmbedded = native.asksForEmbed(location.hash);
    const storage = isEmbedded
        ? undefined
        : await Storage.load(files, location.hash === "", warnOfStorage).catch(() => undefined);
    const saveFiles = (): void => {
        if (frame.state?.isWriting === true) return;
        downloads.downloadNewFiles();
        storage?.save();
    };

    const page: Page = {
        startup: {
            address: location.href.replace(/#.*/, ""),
            fragment: location.hash,
            preferenceFolder,
            downloadFolder,
            restoresWork: storage?.hasOwnWork ?? false,
        },
        canSwitchStacks: fibers.areSupported,
        programs: createPrograms(files, wake),
        editor: createEditor(element("code", HTMLElement), files, () => {
            saveFiles();
            wake();
        }),
        showPixels(pixels, width, height) {
            screen.show(pixels, width, height);
            element("splash", HTMLElement).hidden = drew = true;
        },
        showState(state) {
            frame.show(state);
            saveFiles();
        },
        showFilePicker: picker.click.bind(picker),
        showNotices() {
            const text = element("notices", HTMLElement).textContent;
            download("THIRD-PARTY-NOTICES.txt", new TextEncoder().encode(text));
        },
        fail(message) {
            throw new Error(`${message}.`);
        },
    };
    native.page = page;
    await fibers.call("run_frame");
    if (storage === undefined && !isEmbedded) warnOfStorage();

    screen.watch((width, height, density) => {
        native.resize(width, height, density);
        requestFrame();
    });
    // An embedded picture leaves the wheel to the page around it until it is clicked.
    connectPointer(canvas, native, requestFrame, () => !isEmbedded || document.hasFocus());
    connectKeyboard(keyboard, native, requestFrame);
    connectFiles(native, files, requestFrame);
    const focusWindow = (): void => {
        keyboard.focus({ preventScroll: true });
    };
    canvas.addEventListener("pointerdown", focusWindow);
    if (window === window.top) focusWindow();
    addEventListener("hashchange", () => {
        if (native.asksForEmbed(location.hash) !== isEmbedded) location.reload();
        native.openLink(location.hash);
        requestFrame();
    });
    globalThis.describeWindow = () => native.describe();
    globalThis.timeFrames = (frames) => native.timeFrames(frames);
}

if ("supported" in document.documentElement.dataset) start().catch(stop);
