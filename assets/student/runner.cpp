// The program around a student's fill. It is compiled with it at each save, so it includes little.
#undef main  // a student's own main is renamed out of the way

#include <unistd.h>

#include <cstdio>

#include "protocol.hpp"
#include "rasterlab/fill.hpp"

namespace {

using rl::protocol::Kind;
using rl::protocol::Reply;

constexpr int most_waiting = 2048;
Reply waiting[most_waiting];
int waiting_count = 0;
bool strayed = false;

/// Repeats `transfer`, which is read or write, until it has moved all the bytes.
template <class Transfer>
void move_bytes(Transfer transfer, void* data, size_t size) {
    for (char* at = static_cast<char*>(data); size > 0;) {
        const ssize_t moved = transfer(rl::protocol::socket_fd, at, size);
        if (moved <= 0) _exit(0);
        at += moved;
        size -= static_cast<size_t>(moved);
    }
}

void reply(const Reply& message) {
    waiting[waiting_count++] = message;
    if (waiting_count < most_waiting && message.kind != Kind::done) return;
    move_bytes(write, waiting, sizeof(Reply) * static_cast<size_t>(waiting_count));
    waiting_count = 0;
}

}  // namespace

void rasterlab::Canvas::set(int x, int y, float r, float g, float b) {
    if (x >= 0 && x < width_ && y >= 0 && y < height_) {
        reply({Kind::pixel, x, y, {r, g, b}});
    } else if (!strayed) {
        strayed = true;
        reply({Kind::off_canvas, x, y, {}});
    }
}

int main() {
    while (true) {
        rl::protocol::Request request{};
        move_bytes(read, &request, sizeof request);
        const auto vertex = [&](int i) {
            const float* v = request.vertices[i];
            return rasterlab::Vertex{v[0], v[1], v[2], v[3], v[4]};
        };
        rasterlab::Canvas canvas(request.width, request.height);
        strayed = false;
        fill(vertex(0), vertex(1), vertex(2), canvas);
        static_cast<void>(std::fflush(stdout));
        reply({Kind::done, 0, 0, {}});
    }
}
