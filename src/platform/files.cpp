#include "platform/files.hpp"

#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <random>
#include <system_error>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "platform/system.hpp"
#include "platform/temp_file.hpp"
#include "platform/utf8_path.hpp"

namespace rl {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

[[noreturn]] void fail_to(std::string_view verb, const fs::path& path, std::error_code cause) {
    fail("{}: cannot {} it: {}", name_in_messages(path), verb, cause.message());
}

void check_file_size(std::uintmax_t size) {
    if (size > limits::max_file_bytes) fail("it is past the limit of 1 GiB");
}

/// Creates a file that does not exist yet, and leaves none behind on failure.
std::error_code create_file(const fs::path& path, std::string_view bytes) {
    // The "x" makes the call fail if the file exists.
    File file = open_file(path, "wbx");
    if (!file) return last_error();
    if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
        flush_to_disk(file.get())) {
        return {};
    }
    const std::error_code cause = last_error();
    file.reset();
    std::error_code ignored;
    fs::remove(path, ignored);
    return cause;
}

/// Returns the file that a write to `path` replaces or creates. Throws an Error if something is
/// there that may not be replaced.
fs::path replaceable_target(const fs::path& path) {
    fs::path target = resolve_links(path);
    std::error_code error;
    const fs::file_status status = fs::status(target, error);
    if (status.type() == fs::file_type::not_found) return target;
    if (error) fail_to("write", path, error);
    if (fs::is_directory(status)) fail("{}: it is a folder, not a file", name_in_messages(path));
    if (!fs::is_regular_file(status)) fail("{}: it is not a regular file", name_in_messages(path));
    // A rename would replace even a read-only file, so check that it is writable.
    if (!open_file(target, "ab")) fail_to("write", path, last_error());
    return target;
}

}  // namespace

std::string extension_of(const fs::path& path) {
    return lowercase(to_utf8(path.extension()));
}

std::string name_in_messages(const fs::path& path) {
    return path == "-" ? "standard input" : printable(to_utf8(path));
}

FileReader::FileReader(const fs::path& path) : piece_(1 << 16, '\0') {
    if (path == "-") return;
    file_ = open_file(path, "rb");
    if (!file_) fail("cannot read it: {}", last_error().message());
    std::error_code size_error;
    if (const std::uintmax_t size = fs::file_size(path, size_error); !size_error) {
        check_file_size(size);
        size_ = static_cast<std::size_t>(size);
    }
}

std::string_view FileReader::next() {
    std::FILE* const file = file_ ? file_.get() : stdin;
    if (std::feof(file) != 0) return {};
    const std::size_t count = std::fread(piece_.data(), 1, piece_.size(), file);
    if (std::ferror(file) != 0) fail("cannot read it: {}", last_error().message());
    bytes_read_ += count;
    check_file_size(bytes_read_);
    return {piece_.data(), count};
}

std::string read_file(const fs::path& path) {
    return with_error_context(name_in_messages(path), [&] {
        FileReader reader(path);
        std::string bytes;
        bytes.reserve(reader.size());
        for (std::string_view piece = reader.next(); !piece.empty(); piece = reader.next())
            bytes += piece;
        return bytes;
    });
}

fs::path resolve_links(const fs::path& path) {
    // Linux gives up after this many links too.
    constexpr int max_links = 40;
    std::error_code error;
    fs::path resolved = fs::absolute(path, error);
    for (int links = 0; links < max_links; ++links) {
        fs::path canonical = fs::weakly_canonical(resolved, error);
        if (error) return resolved;
        // `weakly_canonical` stops at a link whose target is missing.
        const fs::path target = fs::read_symlink(canonical, error);
        if (error) return canonical;
        resolved = canonical.parent_path() / target;
    }
    return resolved;
}

void check_writable(const fs::path& path) {
    // Only an attempt tells for certain whether a folder takes a new file.
    const TempFile probe(replaceable_target(path).parent_path());
    if (!open_file(probe.path(), "wbx")) fail_to("write", path, last_error());
}

void write_file(const fs::path& path, std::string_view bytes) {
    replace_file(path, [&](const fs::path& temporary) {
        if (const std::error_code error = create_file(temporary, bytes))
            fail_to("write", path, error);
    });
}

void replace_file(const fs::path& path, const std::function<void(const fs::path&)>& create) {
    // Replace what a link points to, not the link, and keep the file's permissions.
    const fs::path target = replaceable_target(path);
    const TempFile temporary(target.parent_path());
    create(temporary.path());
    std::error_code error;
    if (const fs::file_status old_status = fs::status(target, error); fs::exists(old_status))
        fs::permissions(temporary.path(), old_status.permissions(), error);
    fs::rename(temporary.path(), target, error);
    if (error) fail_to("write", path, error);
}

fs::path write_new_file(const fs::path& path, std::string_view bytes) {
    make_folder(path.parent_path());
    fs::path candidate = path;
    for (int suffix = 2;; ++suffix) {
        const std::error_code error = create_file(candidate, bytes);
        if (!error) return candidate;
        if (error != std::errc::file_exists) fail_to("write", candidate, error);
        candidate.replace_filename(path_from_utf8(
            fmt::format("{}-{}{}", to_utf8(path.stem()), suffix, to_utf8(path.extension()))));
    }
}

void make_folder(const fs::path& folder) {
    std::error_code error;
    if (!folder.empty()) fs::create_directories(folder, error);
    if (error) fail_to("create", folder, error);
}

std::string unique_name() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}", random(), random());
}

}  // namespace rl
