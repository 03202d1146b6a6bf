// This file draws a workload of the benchmark with WebGL, as tests/bench/peers.cpp does with llvmpipe.

/** An entry of the list that tests/bench/browser_files.cpp writes. */
export interface Workload {
    name: string;
    width: number;
    height: number;
    is3d: boolean;
    blends: boolean;
    vertexShader: string;
    fragmentShader: string;
    toClip: number[];
    uniforms: Record<string, number[]>;
    textureSize?: [number, number];
}

export interface WebGlPeer {
        renderer: string;
    /** The number of bits below a pixel to which it snaps vertices. Rasterlab has 8. */
    subpixelBits: number;

    /** The percentage of pixels that are within two levels of those of `fast`. */
    agreement: number;
    /** Clears the image, draws the scene, waits until that is done, and returns the milliseconds. */
    timeFrame(): number;
}

/** This runs in the browser, so it may use nothing outside itself. */
export async function prepareWebGl(workload: Workload): Promise<WebGlPeer> {
    const { name, width, height } = workload;
    const bytesOf = async (extension: string) => (await fetch(`${name}.${extension}`)).arrayBuffer();
    const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
    if (gl === null) throw new Error("This browser has no WebGL 2.");

    const attach = (attachment: GLenum, format: GLenum) => {
        const storage = gl.createRenderbuffer();
        gl.bindRenderbuffer(gl.RENDERBUFFER, storage);
        gl.renderbufferStorage(gl.RENDERBUFFER, format, width, height);
        gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, storage);
    };
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    attach(gl.COLOR_ATTACHMENT0, gl.RGBA8);
    gl.viewport(0, 0, width, height);
    gl.disable(gl.DITHER);
    if (workload.blends) gl.enable(gl.BLEND);
    gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);

    const program = gl.createProgram();
    for (const [kind, source] of [
        [gl.VERTEX_SHADER, workload.vertexShader],
        [gl.FRAGMENT_SHADER, workload.fragmentShader],
    ] as const) {
        const shader = gl.createShader(kind);
        if (shader === null) throw new Error("WebGL made no shader.");
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    gl.uniformMatrix4fv(gl.getUniformLocation(program, "to_clip"), false, workload.toClip);
    for (const [uniform, values] of Object.entries(workload.uniforms))
        gl.uniform3fv(gl.getUniformLocation(program, uniform), values);

    const upload = async (target: GLenum, extension: string) => {
        const bytes = await bytesOf(extension);
        gl.bindBuffer(target, gl.createBuffer());
        gl.bufferData(target, bytes, gl.STATIC_DRAW);
        return bytes.byteLength;
    };
    const vertexCount = (await upload(gl.ARRAY_BUFFER, "vertices")) / 24;
    for (const i of [0, 1]) {
        gl.vertexAttribPointer(i, 3, gl.FLOAT, false, 24, 12 * i);
        gl.enableVertexAttribArray(i);
    }
    const indexCount = workload.is3d ? (await upload(gl.ELEMENT_ARRAY_BUFFER, "indices")) / 4 : 0;
    if (workload.is3d) {
        attach(gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT32F);
        gl.enable(gl.DEPTH_TEST);
    }
    if (workload.textureSize) {
        const texels = new Uint8Array(await bytesOf("texels"));
        gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, ...workload.textureSize, 0, gl.RGBA, gl.UNSIGNED_BYTE, texels);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    }

    const pixels = new Uint8Array(4 * width * height);
    const onePixel = new Uint8Array(4);
    const timeFrame = () => {
        const start = performance.now();
        gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
        if (workload.is3d) gl.drawElements(gl.TRIANGLES, indexCount, gl.UNSIGNED_INT, 0);
        else gl.drawArrays(gl.TRIANGLES, 0, vertexCount);
        // In WebGL, `finish` does not wait, but reading a pixel does.
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, onePixel);
        return performance.now() - start;
    };
    timeFrame();
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    const expected = new Uint8Array(await bytesOf("pixels"));
    const isClose = (i: number) => Math.abs((pixels[i] ?? 0) - (expected[i] ?? 0)) <= 2;
    let close = 0;
    for (let i = 0; i < pixels.length; i += 4) {
        if (isClose(i) && isClose(i + 1) && isClose(i + 2)) ++close;
    }

    const names = gl.getExtension("WEBGL_debug_renderer_info");
    const renderer = String(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
    const subpixelBits = Number(gl.getParameter(gl.SUBPIXEL_BITS));
    return { renderer, subpixelBits, agreement: (100 * close) / (width * height), timeFrame };
}
