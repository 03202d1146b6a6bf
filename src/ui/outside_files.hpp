#pragma once

#include <filesystem>
#include <map>
#include <set>

#include "coach/outsiders.hpp"
#include "document/document.hpp"
#include "ui/computed.hpp"

namespace rl {

/// Keeps the files of `fill` and `image` panes loaded, and loads each again when it is saved.
class OutsideFiles {
public:
    struct Version {
        PaneSpec spec;
        std::filesystem::file_time_type written;
        std::uintmax_t bytes;

        bool operator==(const Version&) const = default;
    };

    struct File {
        explicit File(Workers& workers);

        std::optional<Version> version;
        Computed<Version, LoadedOutsider> loading;
        std::shared_ptr<const Outsider> last_good;
    };

    explicit OutsideFiles(Workers& workers) : workers_(&workers) {}

    /// A fill is compiled and run only once the user has named it, or agreed to it.
    void allow(const PaneSpec& spec);
    [[nodiscard]] bool needs_consent(const PaneSpec& spec) const;

    void update(const Document& document);

    /// Whether any was saved since the last update. It looks at the disk.
    [[nodiscard]] bool changed() const;
    [[nodiscard]] bool watching() const { return !files_.empty(); }
    [[nodiscard]] bool busy() const;

    /// Null for our own algorithms, and while consent is needed.
    [[nodiscard]] const File* find(const PaneSpec& spec) const;

    /// The spec, with what draws it. Nothing if that is not there yet.
    [[nodiscard]] std::optional<PaneSpec> ready(PaneSpec spec) const;

private:
    Workers* workers_;
    std::set<std::string> allowed_;
    std::map<std::string, File> files_;  // by the text of their spec
};

}  // namespace rl
