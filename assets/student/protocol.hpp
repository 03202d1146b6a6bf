// What Rasterlab and the process that runs a student's fill say to each other, on one socket.
#pragma once

namespace rl::protocol {

constexpr int socket_fd = 3;

struct Request {
    int width;
    int height;
    float vertices[3][5];  // x, y, r, g, b
};

enum class Kind : unsigned char { pixel, off_canvas, done };

struct Reply {
    Kind kind;
    int x;
    int y;
    float color[3];
};

}  // namespace rl::protocol
