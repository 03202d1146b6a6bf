#include "peers.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <SDL.h>

#include <array>
#include <glm/gtc/type_ptr.hpp>
#include <memory>
#include <vector>

#include "core/error.hpp"
#include "gl_drawing.hpp"
#include "raster/color_space.hpp"

namespace rl::bench {
namespace {

void use_program(const std::string& vertex, const std::string& fragment) {
    const GLuint program = glCreateProgram();
    for (const auto& [kind, text] :
         {std::pair(GL_VERTEX_SHADER, vertex.c_str()), {GL_FRAGMENT_SHADER, fragment.c_str()}}) {
        const GLuint shader = glCreateShader(kind);
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);
    if (glGetError() != GL_NO_ERROR) fail("llvmpipe refused a shader");
}

GLint uniform(const char* name) {
    GLint program = 0;
    glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    return glGetUniformLocation(program, name);
}

template <class T>
void upload(GLenum target, const std::vector<T>& values) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(values.size() * sizeof(T)), values.data(),
                 GL_STATIC_DRAW);
}

/// Uploads vertices that each have a position and one attribute of three floats.
void upload_vertices(const std::vector<std::array<float, 6>>& vertices) {
    upload(GL_ARRAY_BUFFER, vertices);
    for (const GLuint i : {0, 1}) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
        const auto* offset = reinterpret_cast<void*>(i * 3 * sizeof(float));
        glVertexAttribPointer(i, 3, GL_FLOAT, GL_FALSE, sizeof vertices[0], offset);
        glEnableVertexAttribArray(i);
    }
}

void attach(GLenum attachment, GLenum format, Size size) {
    GLuint storage = 0;
    glGenRenderbuffers(1, &storage);
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorage(GL_RENDERBUFFER, format, size.width, size.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage);
}

/// Uploads a drawing, and returns the call that draws it.
std::function<void()> prepare(const GlDrawing& drawing, Size size) {
    upload_vertices(drawing.vertices);
    use_program(drawing.vertex_shader, drawing.fragment_shader);
    glUniformMatrix4fv(uniform("to_clip"), 1, GL_FALSE, glm::value_ptr(drawing.to_clip));
    for (const auto& [name, values] : drawing.uniforms)
        glUniform3fv(uniform(name.c_str()), 1, values.data());
    if (const Mipmap* mipmap = drawing.texture) {
        GLuint texture = 0;
        glGenTextures(1, &texture);
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, mipmap->size.width, mipmap->size.height, 0,
                     GL_RGBA, GL_UNSIGNED_BYTE, mipmap->texels.data());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    }
    (drawing.blends ? glEnable : glDisable)(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    if (drawing.indices.empty()) {
        glDisable(GL_DEPTH_TEST);
        const GLenum mode = drawing.has_lines ? GL_LINES : GL_TRIANGLES;
        return [mode, count = static_cast<GLsizei>(drawing.vertices.size())] {
            glDrawArrays(mode, 0, count);
        };
    }
    upload(GL_ELEMENT_ARRAY_BUFFER, drawing.indices);
    attach(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F, size);
    glEnable(GL_DEPTH_TEST);
    return [count = static_cast<GLsizei>(3 * drawing.indices.size())] {
        glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT, nullptr);
    };
}

}  // namespace

std::string start_llvmpipe(int threads) {
    // With 0 threads, llvmpipe rasterizes on the thread that calls it.
    SDL_setenv("LP_NUM_THREADS", std::to_string(threads == 1 ? 0 : threads).c_str(), 1);
    SDL_setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    SDL_setenv("GALLIUM_DRIVER", "llvmpipe", 1);
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    constexpr std::array<EGLint, 3> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE ||
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE,
                       eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT,
                                        version.data())) == EGL_FALSE ||
        glGetString(GL_RENDERER) == nullptr) {
        fail("cannot start Mesa's llvmpipe through EGL");
    }
    return fmt::format("{}, {}", reinterpret_cast<const char*>(glGetString(GL_RENDERER)),
                       reinterpret_cast<const char*>(glGetString(GL_VERSION)));
}

Peer llvmpipe_drawing(const Scene& scene) {
    const Size size = scene.canvas;
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    attach(GL_COLOR_ATTACHMENT0, GL_RGBA8, size);
    glViewport(0, 0, size.width, size.height);
    glDisable(GL_DITHER);
    return {[submit = prepare(gl_drawing_of(scene), size)] {
                glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
                submit();
                glFinish();
            },
            [size] {
                Image image(size);
                glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE,
                             image.cells().data());
                return image;
            }};
}

Peer sdl_drawing(const Scene& scene) {
    std::vector<SDL_Vertex> vertices;
    for (const Face& face : scene.mesh->faces) {
        for (int i = 0; i < 3; ++i) {
            const glm::vec2 position(scene.mesh->vertices[face.vertices[i]]);
            const Rgba8 color = quantize(face.colors[i]);
            vertices.push_back({{position.x, position.y}, {color.r, color.g, color.b, 255}, {}});
        }
    }
    const auto image = std::make_shared<Image>(scene.canvas);
    const std::shared_ptr<SDL_Surface> surface(
        SDL_CreateRGBSurfaceWithFormatFrom(image->cells().data(), image->width(), image->height(),
                                           32, 4 * image->width(), SDL_PIXELFORMAT_RGBA32),
        SDL_FreeSurface);
    const std::shared_ptr<SDL_Renderer> renderer(
        SDL_CreateSoftwareRenderer(surface.get()),
        [surface](SDL_Renderer* done) { SDL_DestroyRenderer(done); });
    if (!renderer) fail("cannot start SDL's software renderer: {}", SDL_GetError());
    return {[renderer, vertices] {
                SDL_RenderClear(renderer.get());
                SDL_RenderGeometry(renderer.get(), nullptr, vertices.data(),
                                   static_cast<int>(vertices.size()), nullptr, 0);
                SDL_RenderFlush(renderer.get());
            },
            [image] { return *image; }};
}

}  // namespace rl::bench
