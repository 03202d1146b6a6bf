#include "grading/submission/compiled_fill.hpp"
#include "io/document/settings.hpp"
#include "io/link/address.hpp"
#include "io/link/bundle.hpp"
#include "io/rlab/rlab.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/testing.hpp"

namespace rl::test {
namespace {

class LinksInWindow : public testing::Test {
protected:
    void choose(const std::string& menu, const std::string& item) {
        ui.click("Menu/" + menu);
        ui.click("Menu/" + item);
    }

    /// Chooses an item of the File menu, and returns what is in the clipboard afterward.
    std::string copied_by(const std::string& item) {
        choose("File", item);
        const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
        return text.get();
    }

    void open(const std::string& link) {
        SDL_SetClipboardText(link.c_str());
        choose("File", "Open link from the clipboard");
    }

    Driver ui;
};

TEST_F(LinksInWindow, ACopiedLinkOpensTheSameDocument) {
    ui.drag({4, 4}, {7, 3});
    const std::string text = to_rlab(ui.document());
    const std::string link = copied_by("Copy link");
    EXPECT_THAT(link, StartsWith(std::string(default_site_address()) + "#v1="));
    EXPECT_THAT(ui.notices(), HasSubstr("File > Site for links"));

    ui.drag({20, 20}, {15, 15});
    open(link);
    EXPECT_NE(to_rlab(ui.document()), text);
    ui.click("Dialog/Don't save");
    EXPECT_EQ(to_rlab(ui.document()), text);
    EXPECT_FALSE(ui.state().session.editor.has_unsaved_work());
}

TEST_F(LinksInWindow, ExamplesAndLessonsGetShortLinks) {
    choose("Examples", "A cube in 3D");
    EXPECT_THAT(copied_by("Copy link"), testing::EndsWith("#example=a-cube-in-3d"));
    open("#example=shared-edge");
    EXPECT_EQ(ui.state().session.name, "Shared edge");
    EXPECT_THAT(copied_by("Copy link"), testing::EndsWith("#example=shared-edge"));
    open("#lesson=shared-edges");
    EXPECT_TRUE(ui.shows("Lesson/To do"));
    EXPECT_THAT(copied_by("Copy link"), testing::EndsWith("#lesson=shared-edges"));
}

TEST_F(LinksInWindow, TheSitesAddressIsSetOnce) {
    choose("File", "Site for links\u2026");
    ui.type("example.edu");
    EXPECT_TRUE(ui.shows("Dialog/Problem"));
    ui.type(" https://example.edu/lab/ ");
    EXPECT_FALSE(ui.state().dialogs.is_open());
    EXPECT_EQ(load_settings(ui.home() / "preferences/settings.json").site_address,
              "https://example.edu/lab/");
    ui.restart();
    EXPECT_THAT(copied_by("Copy link"), StartsWith("https://example.edu/lab/#v1="));

    ui.launch().site_address = "https://example.org/index.html#example=slivers";
    ui.restart();
    EXPECT_THAT(copied_by("Copy link"), StartsWith("https://example.org/index.html#v1="));
    EXPECT_THAT(ui.notices(), Not(HasSubstr("Site for links")));
    ui.click("Menu/File");
    EXPECT_FALSE(ui.shows("Menu/Site for links\u2026"));
}

TEST_F(LinksInWindow, TheHtmlIsEscaped) {
    ui.launch().site_address = "https://example.edu/?a=\"b\"";
    ui.launch().link = "#example=slivers";
    ui.restart();
    ui.state().session.name = "<b>\"&";
    EXPECT_EQ(copied_by("Copy HTML to embed"),
              "<iframe src=\"https://example.edu/?a=&quot;b&quot;#example=slivers&amp;embed\" "
              "title=\"&lt;b&gt;&quot;&amp;\" width=\"800\" height=\"450\"></iframe>");
}

TEST_F(LinksInWindow, ABadLinkLeavesTheDocumentAndAsksNothing) {
    ui.launch().link = "#v1=eNo";
    ui.restart();
    EXPECT_THAT(ui.notices(), HasSubstr("This link is cut off"));
    EXPECT_EQ(to_rlab(ui.document()), to_rlab(simple_document()));

    ui.drag({4, 4}, {7, 3});
    open("#v9=a");
    EXPECT_THAT(ui.notices(), HasSubstr("format version 9"));
    EXPECT_FALSE(ui.state().dialogs.is_open());
    open("");
    EXPECT_THAT(ui.notices(), HasSubstr("clipboard holds no link"));

    ui.launch().link = "https://example.edu/#";
    ui.restart();
    EXPECT_EQ(ui.notices(), "");
}

TEST_F(LinksInWindow, A3dSceneOpensWithNothingToSave) {
    open(contents_of(source_folder() / "tests/data/links/version-1-3d.txt"));
    EXPECT_TRUE(ui.state().session.is_3d());
    EXPECT_FALSE(ui.state().session.editor.has_unsaved_work());
    EXPECT_EQ(ui.notices(), "");
    EXPECT_THAT(copied_by("Copy link"), HasSubstr("#v1="));
    EXPECT_THAT(ui.notices(), AllOf(HasSubstr("It carries scene.db"), HasSubstr("chat programs")));
}

TEST_F(LinksInWindow, CodeWaitsForConsentWhichCoversNoOtherLink) {
    Document document = simple_document();
    document.panes[1].spec = parse_pane_spec("fill:file=a.cpp");
    const auto link_with = [&](const std::string& code) {
        return "#v1=" + encode_bundle({"a.rlab", to_rlab(document), {{"a.cpp", code}}});
    };
    const std::string starter(student_file("starter.cpp"));
    ui.launch().link = link_with(starter);
    ui.restart();
    EXPECT_FALSE(ui.state().external_files.watching());
    ui.click("Pane 2/Compile and run");
    EXPECT_TRUE(ui.wait_until([&] { return ui.shows("Pane 2/289 written"); }));

    open(link_with(starter + "// Another."));
    EXPECT_TRUE(ui.shows("Pane 2/Compile and run"));
    EXPECT_FALSE(ui.state().external_files.watching());
}

}  // namespace
}  // namespace rl::test
