#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "document/pane_title.hpp"
#include "io/document/examples.hpp"
#include "io/rlab/rlab.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/testing.hpp"
#include "ui/bars/example_gallery.hpp"

namespace rl::test {
namespace {

constexpr Size laptop_screen{1366, 768};
constexpr Size smallest_window{1024, 640};

Document example_titled(const std::string& title) {
    const std::vector<Example> examples = load_examples();
    return std::ranges::find(examples, title, &Example::title)->document();
}

std::vector<std::string> controls_in(Driver& ui, const std::string& scope) {
    std::vector<std::string> names;
    for (const auto& [name, where] : ui.app().gui().widget_rects()) {
        if (name.starts_with(scope)) names.push_back(name.substr(scope.size()));
    }
    return names;
}

void expect_all_controls_in_window(Driver& ui) {
    const Rect window = rect_of(ui.app().gui().window_size());
    for (const auto& [name, where] : ui.app().gui().widget_rects())
        EXPECT_EQ(intersect(where, window), where) << name;
}

class FirstScreen : public testing::Test {
protected:
    FirstScreen() {
        ui.launch().shows_start_panel = true;
        ui.restart();
    }

    void drag_a_corner() { ui.drag(ui.mesh().vertices[0], {5, 4}); }

    Driver ui{start_document(), laptop_screen};
};

TEST_F(FirstScreen, HasOneTriangleNoMarksAndThreeWaysOn) {
    EXPECT_EQ(ui.mesh().faces.size(), 1U);
    EXPECT_FALSE(ui.shows("Pane 2/Canvas") || ui.shows("Scene/Caption"));
    EXPECT_FALSE(ui.results_of(0).difference);
    EXPECT_THAT(ui.document().caption, StartsWith("Drag"));
    EXPECT_THAT(controls_in(ui, "Start/"),
                ElementsAre("Compare algorithms", "Open an example", "Start the lessons"));
}

TEST_F(FirstScreen, StartsTheLessonsWithoutAskingToSaveTheDrag) {
    drag_a_corner();
    ui.click("Start/Start the lessons");
    ASSERT_TRUE(ui.state().lesson_runner.lesson());
    EXPECT_EQ(ui.state().lesson_runner.lesson()->title, "Pixels and samples");
    EXPECT_FALSE(ui.shows("Start/Start the lessons"));
}

TEST_F(FirstScreen, StillAsksBeforeItDropsADrawing) {
    ui.key(SDLK_t);
    ui.click("Start/Start the lessons");
    EXPECT_TRUE(ui.shows("Dialog/Don't save"));
}

TEST_F(FirstScreen, ComparesAlgorithmsOnTheUsersTriangle) {
    drag_a_corner();
    ui.click("Start/Compare algorithms");
    EXPECT_NEAR(ui.mesh().vertices[0].x, 5, 0.1);
    EXPECT_TRUE(ui.shows("Pane 1/Title: Edge functions") && ui.shows("Pane 2/Title: Line sweep"));
    EXPECT_THAT(ui.document().caption, HasSubstr("blue +"));
    EXPECT_FALSE(ui.shows("Start/Compare algorithms"));
}

TEST_F(FirstScreen, OpensAnExampleAndComesBackFromHelp) {
    ui.click("Start/Open an example");
    expect_all_controls_in_window(ui);
    ui.click("Dialog/Shared edge");
    EXPECT_EQ(ui.state().session.name, "Shared edge");
    EXPECT_FALSE(ui.shows("Start/Open an example"));

    ui.click("Menu/Help");
    ui.click("Menu/First screen");
    EXPECT_TRUE(ui.shows("Start/Open an example"));
    ui.click("Toolbar/Scene");
    EXPECT_FALSE(ui.shows("Start/Open an example"));
    ui.click("Toolbar/Hide the sidebar");
    EXPECT_FALSE(ui.shows("Scene/Caption") || ui.shows("Start/Open an example"));
}

TEST(ExampleGallery, ShowsAPictureOfEveryExampleWithAndWithoutThreads) {
    Driver ui(start_document(), laptop_screen);
    for (const bool has_threads : {true, false}) {
        if (!has_threads) ui.restart_without_threads();
        ui.click("Menu/Examples");
        expect_all_controls_in_window(ui);
        const Image screen = ui.app().capture();
        for (const Example& example : load_examples()) {
            // The upper two thirds of a card are in its thumbnail.
            const Rect card = grow(ui.rect("Menu/" + example.title), -4);
            const Rgba8 corner = screen.at({card.left, card.top});
            int unlike_corner = 0;
            for_each_pixel({card.width(), card.height() * 2 / 3}, [&](Pixel p) {
                unlike_corner += screen.at({card.left + p.x, card.top + p.y}) != corner ? 1 : 0;
            });
            EXPECT_GT(unlike_corner, 50) << example.title;
        }
    }
}

TEST(ExampleGallery, AThumbnailIsTheScene) {
    Document document;
    constexpr Color red{1, 0, 0};
    document.scene = scene_of({20, 20}, {{{{0, 0}, {0, 20}, {20, 20}}}}, {red, red, red});
    const Image thumbnail = render_thumbnail(document, {100, 100});
    EXPECT_EQ(thumbnail.at({30, 70}), rgb(0xFF0000));
    EXPECT_EQ(thumbnail.at({70, 30}), rgb(0x000000));
}

TEST(ExampleGallery, GroupsByTopicInTheOrderOfFirstMention) {
    const std::vector<Example> examples{
        {"a", "", "Edges", {}}, {"b", "", "Color", {}}, {"c", "", "Edges", {}}};
    const std::vector<ExampleTopic> topics = group_by_topic(examples);
    ASSERT_EQ(topics.size(), 2U);
    EXPECT_EQ(topics[0].title, "Edges");
    EXPECT_THAT(topics[0].examples, ElementsAre(0, 2));
    EXPECT_THAT(topics[1].examples, ElementsAre(1));
}

TEST(CalmToolbar, HasAtMostEightControlsBesideTheTabs) {
    const std::set<std::string> tabs{"Scene", "Pixel", "Steps",           "Quality",
                                     "Race",  "Check", "Hide the sidebar"};
    for (const char* title : {"Shared edge", "A cube in 3D"}) {
        Driver ui(example_titled(title));
        std::size_t count = 0;
        for (const std::string& name : controls_in(ui, "Toolbar/")) {
            if (tabs.contains(name)) continue;
            ++count;
            EXPECT_LT(ui.rect("Toolbar/" + name).right, ui.rect("Toolbar/Scene").left) << name;
        }
        EXPECT_THAT(count, AllOf(testing::Ge(5U), testing::Le(8U))) << title;
    }
}

TEST(CalmToolbar, EveryCommandAndOptionCanBeReachedOnASmallScreen) {
    for (const Size window : {laptop_screen, smallest_window}) {
        Driver ui(example_titled("A cube in 3D"), window);
        std::string open_menu;
        for (const Command& command : ui.state().commands.all()) {
            if (const std::string menu(name_of(command.menu)); menu != open_menu) {
                ui.key(SDLK_ESCAPE);
                if (command.menu == Menu::lecture) ui.click("Menu/Lessons");
                ui.click(command.menu == Menu::lecture ? "Menu/My lecture" : "Menu/" + menu);
                expect_all_controls_in_window(ui);
                open_menu = menu;
            }
            EXPECT_TRUE(ui.shows("Menu/" + std::string(command.label))) << command.label;
        }
        ui.key(SDLK_ESCAPE);
        ui.click("Pane 1/Options");
        EXPECT_TRUE(ui.shows("Pane 1/Spec"));
        expect_all_controls_in_window(ui);
        ui.key(SDLK_ESCAPE);
        ui.click("Toolbar/Show");
        ui.click("Toolbar/Pixel grid");
        EXPECT_FALSE(ui.document().view.grid);
    }
}

TEST(CalmPanes, FourWithStepsKeepMostOfTheirRoomForThePicture) {
    Driver ui(example_titled("Four ways to fill"), laptop_screen);
    ui.click("Toolbar/Steps");
    for (const std::string pane : {"Pane 1", "Pane 2", "Pane 3", "Pane 4"}) {
        EXPECT_GE(ui.rect(pane + "/Canvas").width(), 340) << pane;
        EXPECT_GE(ui.rect(pane + "/Canvas").height(), 230) << pane;
    }
    EXPECT_THAT(controls_in(ui, "Legend/"), Not(IsEmpty()));
}

TEST(CalmPanes, ATitleIsEditedUndoneAndSaved) {
    Driver ui(example_titled("Shared edge"), laptop_screen);
    EXPECT_TRUE(ui.shows("Pane 1/Title: Top-left rule"));
    EXPECT_TRUE(ui.shows("Pane 2/Title: Both keep ties"));
    const auto rename = [&](const std::string& title) {
        ui.click("Pane 2/More");
        ui.click("Pane 2/Rename pane\u2026");
        ui.type(title);
    };
    rename("Wrong: 100%s ##");
    EXPECT_TRUE(ui.shows("Pane 2/Title: Wrong: 100%s ##"));
    EXPECT_EQ(pane_title(parse_rlab(to_rlab(ui.document())), 1), "Wrong: 100%s ##");
    rename(" ");
    EXPECT_TRUE(ui.shows("Pane 2/Title: Both keep ties"));
    ui.key(SDLK_z, KMOD_LCTRL);
    EXPECT_EQ(ui.document().panes[1].title, "Wrong: 100%s ##");
    ui.key(SDLK_z, KMOD_LCTRL);
    EXPECT_EQ(ui.document().panes[1].title, "");

    // Accepting the automatic title leaves it automatic.
    rename("Both keep ties");
    EXPECT_EQ(ui.document().panes[1].title, "");
}

TEST(CalmSceneTab, ShowsThreeDecimalsAndKeepsTheRestUnderDetails) {
    Document document;
    document.scene = scene_of({24, 24}, {{{{2.1, 1.0 / 3}, {2.1, 20}, {20, 20}}}});
    Driver ui(document, laptop_screen);
    ui.click("Scene/A/y");
    ui.key(SDLK_a, KMOD_LCTRL);
    ui.key(SDLK_c, KMOD_LCTRL);
    EXPECT_STREQ(ImGui::GetClipboardText(), "0.333");
    ui.key(SDLK_RETURN);
    EXPECT_EQ(ui.mesh().vertices[0].y, 1.0 / 3);

    // 2.1 * 256 = 537.6 and 256 / 3 = 85.33.
    const std::string row = "Scene/A in 1/256 pixel 538, 85";
    EXPECT_FALSE(ui.shows(row));
    ui.click("Scene/Details");
    EXPECT_TRUE(ui.shows(row));
}

}  // namespace
}  // namespace rl::test
