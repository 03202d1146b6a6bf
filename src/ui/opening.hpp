#pragma once

#include <filesystem>
#include <functional>

#include "core/progress.hpp"
#include "document/document.hpp"
#include "ui/computed.hpp"
#include "ui/dialog.hpp"

namespace rl {

/// A file that is being read off the UI thread.
class Opening {
public:
    struct Request {
        std::filesystem::path file;
        std::shared_ptr<std::atomic<double>> share;

        bool operator==(const Request&) const = default;
    };

    using Use = std::function<void(Workbench&, Document)>;

    explicit Opening(Workers& workers);

    /// In place of any other that is under way.
    void start(const std::filesystem::path& file, Use use);
    void cancel();
    /// Call each frame. Once the file is read, it runs `use`, or throws the Error.
    void update(Workbench& bench);

    [[nodiscard]] bool busy() const { return request_.has_value(); }
    [[nodiscard]] double share() const { return request_ ? request_->share->load() : 1; }

private:
    std::optional<Request> request_;
    Use use_;
    Computed<Request, Document> reading_;
};

/// Opens a file, with a bar and a Cancel button if that takes more than a moment.
void open_with_progress(Workbench& bench, const std::filesystem::path& file, Opening::Use use);

}  // namespace rl
