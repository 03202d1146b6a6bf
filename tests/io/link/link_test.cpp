#include "io/link/link.hpp"

#include <array>
#include <cctype>
#include <sstream>

#include "core/base64.hpp"
#include "io/document/document_file.hpp"
#include "io/document/examples.hpp"
#include "io/document/lesson_file.hpp"
#include "io/link/address.hpp"
#include "io/link/bundle.hpp"
#include "io/rlab/rlab.hpp"
#include "pipeline/algorithm_table.hpp"
#include "pipeline/render.hpp"
#include "tests/support/testing.hpp"

namespace rl::test {
namespace {

namespace fs = std::filesystem;

fs::path sample_path(std::string_view name) {
    return source_folder() / "tests/data" / name;
}

/// Returns the text of a document with one triangle, one pane, and any other members.
std::string document_text(std::string_view spec, std::string_view members = "") {
    return fmt::format(R"({{"format": "rasterlab", "version": 1, {} "panes": [{{"spec": "{}"}}],
        "vertices": [[1, 1], [9, 1], [1, 9]], "triangles": [{{"vertices": [0, 1, 2]}}]}})",
                       members, spec);
}

/// Returns the text of a lesson with one task, whose start and answer have these members.
std::string lesson_text(std::string_view start, std::string_view answer = "") {
    return fmt::format(R"({{"format": "rasterlab-lesson", "version": 1, "title": "T", "tasks": [
        {{"text": "Look.", "check": [{{"shows": "owner"}}], "answer": {{{}}},
          "start": {{"vertices": [], "triangles": [], {}}}}}]}})",
                       answer, start);
}

/// Returns a link whose zlib stream holds the bytes in one block that is not compressed.
std::string link_of_raw_entries(std::string_view bytes) {
    std::string stream = "\x78\x01\x01";
    for (const std::size_t size : {bytes.size(), ~bytes.size()})
        stream += {static_cast<char>(size), static_cast<char>(size >> 8)};
    stream += bytes;
    std::uint32_t low = 1;
    std::uint32_t high = 0;
    for (const char byte : bytes) {
        low = (low + static_cast<unsigned char>(byte)) % 65521;
        high = (high + low) % 65521;
    }
    for (const std::uint32_t part : {high >> 8, high, low >> 8, low})
        stream += static_cast<char>(part);
    return "#v1=" + encode_base64url(stream);
}

void expect_same_pictures(Document actual, Document expected) {
    ASSERT_EQ(actual.scene.canvas, expected.scene.canvas);
    ASSERT_EQ(actual.panes, expected.panes);
    EXPECT_EQ(actual.view, expected.view);
    if (expected.scene.world) actual.scene.canvas = expected.scene.canvas = {64, 48};
    for (const Pane& pane : expected.panes) {
        if (pane.spec.algorithm->is_external()) continue;
        EXPECT_TRUE(render(actual.scene, pane.spec).image() ==
                    render(expected.scene, pane.spec).image());
    }
}

void expect_same_tasks(const Lesson& actual, const Lesson& expected) {
    ASSERT_EQ(actual.tasks.size(), expected.tasks.size());
    for (std::size_t i = 0; i < expected.tasks.size(); ++i) {
        EXPECT_EQ(actual.tasks[i].text, expected.tasks[i].text);
        EXPECT_EQ(actual.tasks[i].conditions.size(), expected.tasks[i].conditions.size());
        EXPECT_EQ(actual.tasks[i].answer.has_value(), expected.tasks[i].answer.has_value());
        expect_same_pictures(actual.tasks[i].start.document, expected.tasks[i].start.document);
    }
}

class Link : public testing::Test {
protected:
    OpenedLink open(std::string_view link) { return open_link(link, home / "links"); }
    Document document_in(std::string_view link) { return std::get<Document>(open(link).contents); }
    Lesson lesson_in(std::string_view link) { return std::get<Lesson>(open(link).contents); }

    std::string refusal_of(const std::string& link) {
        return error_of([&] { open(link); });
    }
    static std::string link_of(const Bundle& bundle) { return "#v1=" + encode_bundle(bundle); }
    static Bundle bundle_in(const LinkFragment& fragment) {
        return decode_bundle(parse_link(fragment.text).value);
    }

    TempFolder home;
};

TEST_F(Link, EveryExampleHasAShortLinkUntilItChanges) {
    const std::string short_links = contents_of(sample_path("links/short-names.txt"));
    for (const Example& example : load_examples()) {
        SCOPED_TRACE(example.title);
        Document document = example.document();
        const std::string fragment = link_fragment_for(document, "any").text;
        EXPECT_THAT(short_links, HasSubstr(fragment + "\n"));
        EXPECT_EQ(open(fragment).name, example.title);

        document.view.grid = !document.view.grid;
        const LinkFragment changed = link_fragment_for(document, "any");
        EXPECT_THAT(changed.text, StartsWith("v1="));
        EXPECT_THAT(changed.files, IsEmpty());
        EXPECT_LT(changed.text.size(), 2000U);
        expect_same_pictures(document_in(changed.text), document);
    }
    EXPECT_THAT(names_in(home.path()), IsEmpty());
}

TEST_F(Link, EveryLessonHasAShortLinkUntilItChanges) {
    const std::string short_links = contents_of(sample_path("links/short-names.txt"));
    for (const LessonEntry& entry : list_lessons()) {
        SCOPED_TRACE(entry.title);
        Lesson lesson = parse_lesson(entry.text);
        const std::string fragment = link_fragment_for(lesson).text;
        EXPECT_THAT(short_links, HasSubstr(fragment + "\n"));
        EXPECT_EQ(open(fragment).name, entry.title);

        lesson.file_text.insert(lesson.file_text.find(entry.title), "My ");
        const Lesson opened = lesson_in(link_fragment_for(lesson).text);
        EXPECT_EQ(opened.title, "My " + entry.title);
        expect_same_tasks(opened, lesson);
    }
}

TEST_F(Link, EveryShortLinkThatWasEverGivenOutOpensAndIsDocumented) {
    const std::string manual = contents_of(source_folder() / "docs/links.md");
    std::istringstream lines(contents_of(sample_path("links/short-names.txt")));
    int count = 0;
    for (std::string line; std::getline(lines, line); ++count) {
        EXPECT_EQ(std::holds_alternative<Lesson>(open(line).contents), line.starts_with("lesson"));
        EXPECT_THAT(manual, HasSubstr("`" + parse_link(line).value + "`"));
    }
    EXPECT_GE(count, 31);
}

TEST_F(Link, TheSamplesOfVersion1Open) {
    const std::string flat = contents_of(sample_path("links/version-1.txt"));
    EXPECT_EQ(open(flat).name, "\u00DCbung 1");
    EXPECT_EQ(to_rlab(document_in(flat)), to_rlab(load_document(sample_path("version-1.rlab"))));
    expect_same_pictures(document_in(contents_of(sample_path("links/version-1-3d.txt"))),
                         load_document(sample_path("version-1-3d.rlab")));
    expect_same_tasks(lesson_in(contents_of(sample_path("links/version-1-lesson.txt"))),
                      load_lesson(sample_path("version-1.lesson")));
}

TEST_F(Link, EverySampleSceneAndModelDrawsTheSame) {
    int count = 0;
    for (const auto& entry : fs::recursive_directory_iterator(sample_path(""))) {
        const std::optional<FileKind> kind = file_kind_of(entry.path());
        if (kind != FileKind::model && kind != FileKind::database && kind != FileKind::rlab)
            continue;
        SCOPED_TRACE(entry.path());
        const Document document = load_document(entry.path());
        expect_same_pictures(document_in(link_fragment_for(document, "a").text), document);
        ++count;
    }
    EXPECT_GT(count, 30);
    EXPECT_THAT(names_in(home.path()), IsEmpty());
}

TEST_F(Link, AnEditedSceneTravelsAndIsSavedToADatabaseOfItsOwn) {
    Document document = document_in("#example=a-cube-in-3d");
    World world = *document.scene.world;
    world.objects[0].transform.position.x += 0.5;
    document.scene.set_world(world);
    const LinkFragment fragment = link_fragment_for(document, "cube");
    EXPECT_THAT(fragment.files, ElementsAre("scene.db"));

    save_document(home / "mine.rlab", document_in(fragment.text));
    EXPECT_THAT(names_in(home.path()), ElementsAre("mine.db", "mine.rlab"));
    expect_same_pictures(load_document(home / "mine.rlab"), document);
}

TEST_F(Link, ALessonCarriesItsScenesAndItsFillsAndCanBePassedOn) {
    const fs::path scene = home.write("s.db", contents_of(sample_path("version-1.db")));
    const fs::path fill = home.write("mine.cpp", "// Mine.");
    const Lesson lesson = parse_lesson(lesson_text(
        fmt::format(R"("panes": [{{"spec": "edge"}}, {{"spec": "fill:file={}"}}])",
                    fill.generic_string()),
        fmt::format(R"("scene": "{}", "panes": [{{"spec": "edge"}}])", scene.generic_string())));
    const LinkFragment fragment = link_fragment_for(lesson);
    EXPECT_THAT(fragment.files, ElementsAre("mine.cpp", "scene.db"));
    EXPECT_THAT(bundle_in(fragment).text, Not(HasSubstr(home.path().string())));

    fs::remove(scene);
    fs::remove(fill);
    const Lesson opened = lesson_in(link_fragment_for(lesson_in(fragment.text)).text);
    EXPECT_EQ(contents_of(opened.tasks[0].start.document.panes[1].spec.file), "// Mine.");
    expect_same_pictures(opened.tasks[0].answer->document, lesson.tasks[0].answer->document);
}

TEST_F(Link, PanesFilesTravelWithTheirHeadersAndWithoutTheirFolders) {
    SKIP_WITHOUT(any_file_name);
    fs::create_directory(home / "other");
    const std::string source =
        "#include \"a.hpp\"\r\n#include \"rasterlab/fill.hpp\"\n#include \"../up.hpp\"";
    home.write("a.hpp", "  # include \"b.h\" // More.");
    home.write("b.h", "#include \"a.hpp\"");
    home.write("unused.hpp", "");
    const std::array files{home.write("my fill.cpp", source), home.write("other/My_fill.cpp", "2"),
                           home.write("\u00FC.cpp", "3"), home.write("nul.xyz", {"4\0\xFF", 3})};
    Document document;
    set_panes(document, {parse_pane_spec("fill:file=" + files[0].string()),
                         parse_pane_spec("fill:file=" + files[1].string()),
                         parse_pane_spec("fill:file=" + files[2].string()),
                         parse_pane_spec("image:file=" + files[3].string())});
    const LinkFragment fragment = link_fragment_for(document, "a");
    EXPECT_THAT(fragment.files, ElementsAre("My_fill-2.cpp", "a.hpp", "b.h", "file.cpp",
                                            "file.picture", "my_fill.cpp"));
    EXPECT_THAT(bundle_in(fragment).text, Not(HasSubstr(home.path().string())));

    const Document opened = document_in(fragment.text);
    for (std::size_t i = 0; i < files.size(); ++i) {
        const fs::path file = opened.panes[i].spec.file;
        EXPECT_EQ(file.parent_path().parent_path(), home / "links");
        EXPECT_EQ(contents_of(file), contents_of(files[i]));
    }
    fs::remove(files[2]);
    EXPECT_THAT(error_of([&] { link_fragment_for(document, "a"); }), HasSubstr("no such file"));
}

TEST_F(Link, ATexturesPathStaysBehind) {
    const fs::path texture = home.write("texels.png", contents_of(sample_path("twins/texels.png")));
    home.write("a.mtl", "newmtl m\nmap_Kd " + texture.string());
    const Document document = load_document(home.write(
        "a.obj", "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl m\nf 1/1 2/1 3/1\n"));
    const LinkFragment fragment = link_fragment_for(document, "a");
    EXPECT_EQ(bundle_in(fragment).files.at("scene.db").find(home.path().string()),
              std::string::npos);
    EXPECT_EQ(document_in(fragment.text).scene.world->textures.at(0)->name, "texels.png");
}

TEST_F(Link, AFolderIsUsedAgainOnlyForTheSameBytes) {
    const auto unpack = [&](const char* code) {
        return document_in(link_of({"a.rlab", document_text("fill:file=a.cpp"), {{"a.cpp", code}}}))
            .panes[0]
            .spec.file;
    };
    // These two words have the same CRC-32.
    const std::string first = unpack("plumless");
    EXPECT_EQ(unpack("plumless"), first);
    EXPECT_NE(unpack("buckeroo"), first);

    write_file(first, "edited");
    EXPECT_EQ(contents_of(unpack("plumless")), "plumless");
    EXPECT_EQ(contents_of(first), "edited");
}

TEST_F(Link, MayNameOnlyTheFilesThatItCarries) {
    const fs::path outside = home.write("outside.db", contents_of(sample_path("version-1.db")));
    for (const std::string& name : {outside.generic_string(), {"../outside.db"}, {"outside.db"}}) {
        const std::string scene = fmt::format(R"("scene": "{}")", name);
        const std::string panes = fmt::format(R"("panes": [{{"spec": "IMAGE:file={}"}}])", name);
        for (const Bundle& bundle :
             {Bundle{"a.rlab", document_text("edge", scene + ",")},
              Bundle{"a.rlab", document_text("image:file=" + name)},
              Bundle{"a.lesson", lesson_text(scene)}, Bundle{"a.lesson", lesson_text(panes)},
              Bundle{"a.lesson", lesson_text(R"("tab": "pixel")", scene)}})
            EXPECT_THAT(refusal_of(link_of(bundle)), HasSubstr("which is not in the link"));
    }
    EXPECT_THAT(refusal_of(link_of(
                    {"a.rlab", document_text("edge", R"("scene": "a.png",)"), {{"a.png", ""}}})),
                HasSubstr("is not a database"));
    EXPECT_THAT(names_in(home.path()), ElementsAre("outside.db"));
}

TEST_F(Link, MayCarryOnlyFilesWithPlainNames) {
    const std::string text = document_text("fill:file=a.cpp");
    for (const char* name : {"../a.cpp", "/a.cpp", "b\\a.cpp", "c:a.cpp", "", ".cpp", "-o.cpp",
                             "NUL.cpp", "com1.x.cpp", "a.exe", "a.cpp.", "a.db-journal", "a.obj"}) {
        EXPECT_THAT(refusal_of(link_of({"a.rlab", text, {{"a.cpp", ""}, {name, ""}}})),
                    HasSubstr("may not carry a file called"))
            << name;
    }
    EXPECT_THAT(refusal_of(link_of({"a.rlab", text, {{"a.cpp", ""}, {"A.cpp", ""}}})),
                HasSubstr("two files"));
    EXPECT_THAT(names_in(home.path()), IsEmpty());
    EXPECT_EQ(open(link_of({"../b\\c.rlab", document_text("edge")})).name, "..-b-c");
}

TEST_F(Link, OpensAsPeoplePasteIt) {
    const Document document = parse_rlab(document_text("bbox"));
    const std::string fragment = link_fragment_for(document, "a").text;
    const std::string link = link_address("https://example.edu/C%23/?a=b#old", fragment);
    EXPECT_EQ(link, "https://example.edu/C%23/?a=b#" + fragment);
    const auto broken_by = [&](const std::string& line_break) {
        std::string text = link;
        for (std::size_t at = 72; at < text.size(); at += 72) text.insert(at, line_break);
        return text;
    };
    for (const std::string& pasted :
         {fragment, "#" + fragment, " \t" + link + "\r\n", "<" + link + ">", link + ".",
          "See " + link + " for more", "[this](" + link + "),", "\u201C" + link + "\u201D",
          broken_by("\r\n"), broken_by("\n> > "), broken_by("%20"), broken_by("\u200B"),
          link + "&utm_source=mail", "#embed&" + fragment,
          "https://example.edu/?url=https%3A%2F%2Fa%2F%23v1%3d" + fragment.substr(3) + "&data=1",
          "<iframe src=\"" + link + "&amp;embed\" width=\"800\"></iframe>"}) {
        EXPECT_EQ(to_rlab(document_in(pasted)), to_rlab(document)) << pasted;
    }
    EXPECT_EQ(open("<https://example.edu/#Example=Shared-Edge>.").name, "Shared edge");
}

TEST_F(Link, NeverEndsInPunctuation) {
    for (int i = 0; i < 500; ++i) {
        const std::string text = encode_bundle({"a.rlab", std::to_string(i * 7919)});
        EXPECT_NE(std::isalnum(text.back()), 0) << text;
        EXPECT_EQ(decode_bundle(text).text, std::to_string(i * 7919));
    }
}

TEST(LinkAddress, SaysWhetherItAsksForOnlyThePanes) {
    for (const char* link : {"#embed", "example=a&embed", "a://b/#embed&v1=c", "#v2=a&amp;embed."})
        EXPECT_TRUE(asks_for_embed(link)) << link;
    for (const char* link : {"", "#", "#example=embed", "a://b/?c&embed", "a://b/embed#v1=embed"})
        EXPECT_FALSE(asks_for_embed(link)) << link;
}

TEST(LinkAddress, IsToldFromTheNameOfAFile) {
    for (const char* text : {"#example=a", " <https://a/#v1=b>", "file:///a.html#lesson=b"})
        EXPECT_TRUE(looks_like_link(text)) << text;
    for (const char* text : {"", "-", "a.rlab", "lab#1.rlab", "C:\\C#\\a.rlab"})
        EXPECT_FALSE(looks_like_link(text)) << text;
}

TEST_F(Link, SaysWhatIsWrongWithIt) {
    EXPECT_THAT(refusal_of("#v2=abc"), HasSubstr("format version 2, and this Rasterlab reads up"));
    EXPECT_THAT(refusal_of("#example=shared-edg"), HasSubstr("did you mean \"shared-edge\"?"));
    EXPECT_THAT(refusal_of("#lesson=quaternions"), HasSubstr("may be from a newer Rasterlab"));
    EXPECT_THAT(refusal_of("https://example.edu/#top"), HasSubstr("not a Rasterlab link"));
    EXPECT_THAT(refusal_of(link_of({"a.obj", ""})), HasSubstr("neither a document nor a lesson"));
    EXPECT_THAT(refusal_of(link_of({"a.rlab", "{"})), StartsWith("the link's document: line 1"));

    const std::string text = document_text("edge");
    EXPECT_EQ(open(link_of_raw_entries(fmt::format("{} b.rlab\n{}", text.size(), text))).name, "b");
    for (const char* entries : {"", "a.rlab\n", "3 a.rlab\n{}", "-1 a.rlab\n", "2 a.rlab\n{}x",
                                "18446744073709551615 a.rlab\n{}", "2\n a.rlab{}"})
        EXPECT_THAT(refusal_of(link_of_raw_entries(entries)), HasSubstr("damaged")) << entries;
}

TEST_F(Link, IsRefusedWhereverItIsCutOrChanged) {
    const std::string link = link_of({"a.rlab", document_text("edge")});
    // The last digits may hold bits that are only padding.
    for (std::size_t at = 4; at + 3 < link.size(); ++at) {
        EXPECT_THAT(refusal_of(link.substr(0, at)), HasSubstr("cut off")) << at;
        std::string changed = link;
        changed[at] = link[at] >= 'a' && link[at] <= 'z' ? 'A' : 'z';
        EXPECT_THAT(refusal_of(changed), StartsWith("this link is ")) << at;
    }
}

TEST_F(Link, KeepsToItsLimits) {
    EXPECT_THAT(refusal_of("#v1=" + std::string(max_link_length + 1, 'A')),
                HasSubstr("longer than the limit of 1,000,000 characters"));
    // After a zlib header, this block of type 2 begins, in which each zero byte is 1,032 zeros.
    const std::string bomb = *decode_base64("eNrtwQENAAAAwqD3T20PBxQ") + std::string(700'000, '\0');
    EXPECT_THAT(refusal_of("#v1=" + encode_base64url(bomb)), HasSubstr("limit of 16 MiB"));

    Random random(1);
    std::string noise(760'000, '\0');
    for (char& byte : noise) byte = static_cast<char>(random.integer(0, 255));
    EXPECT_THAT(error_of([&] { link_of({"a.rlab", noise}); }), HasSubstr("1,000,000 characters"));
    noise.resize(749'000);
    EXPECT_TRUE(decode_bundle(encode_bundle({"a.rlab", noise})).text == noise);

    Bundle crowded{"a.rlab", ""};
    for (int i = 0; i <= 100; ++i) crowded.files[fmt::format("{}.h", i)] = "";
    EXPECT_THAT(error_of([&] { link_of(crowded); }), HasSubstr("100 files at most"));

    Document large;
    large.scene.set_mesh({{{0, 0}, {1, 0}, {0, 1}}, std::vector(300'000, Face{{0, 1, 2}})});
    EXPECT_THAT(error_of([&] { link_fragment_for(large, "a"); }), HasSubstr("unpack to 16 MiB"));
}

}  // namespace
}  // namespace rl::test
