#include "runtime/game/input_track.h"
#include "runtime/game/run.h"
#include "runtime/input/controllers.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

using namespace retake;
using namespace retake::test;

namespace {

/// Plugged in while it lives.
class Pad {
public:
    Pad()
        : joystick_(SDL_JoystickOpen(SDL_JoystickAttachVirtual(
              SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0))) {
        for (const int trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}) {
            SDL_JoystickSetVirtualAxis(joystick_, trigger, SDL_JOYSTICK_AXIS_MIN);
        }
    }

    ~Pad() {
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(joystick_)) {
                SDL_JoystickDetachVirtual(device);
            }
        }
        SDL_JoystickClose(joystick_);
    }

    void holdA(bool held) { SDL_JoystickSetVirtualButton(joystick_, SDL_CONTROLLER_BUTTON_A, held); }

    void tilt(double x, double y = 0) {
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTX, Sint16(x * SDL_JOYSTICK_AXIS_MAX));
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTY, Sint16(y * SDL_JOYSTICK_AXIS_MAX));
    }

private:
    SDL_Joystick* joystick_;
};

struct Desk {
    InputFrame next() {
        controllers.pump(queue, settings);
        return queue.nextFrame(actions, settings);
    }

    /// The next tick, as a take would have it.
    std::string words() {
        InputFrame frame = next();
        InputTrack track;
        track.append({frame.actions, {}, frame.otherPlayers});
        const std::string line = track.text(actions);
        return line.substr(1, line.size() - 2);
    }

    Controllers controllers;
    InputQueue queue;
    InputSettings settings;
    std::vector<Action> actions{{"jump", {"space", "pad_a"}}, {"right", {"stick_right"}}, {"jump", {"w"}, 2}};
};

void setInput(GameScene& scene, const Path& path, const Value& value) {
    Project project = scene.project();
    project.settings = project.settings.withAt(path, value);
    scene.edit(project);
}

} // namespace

class InputTest : public QObject {
    Q_OBJECT

private slots:
    void aControllerIsHeardOncePluggedInAndLetsGoWhenPulledOut() {
        Desk desk;
        QCOMPARE(desk.words(), "");
        std::optional<Pad> pad(std::in_place);
        pad->holdA(true);
        QCOMPARE(desk.words(), " jump");
        QCOMPARE(desk.controllers.count(), 1);
        pad.reset();
        QCOMPARE(desk.words(), "");
        QCOMPARE(desk.controllers.count(), 0);
    }

    void aStickIsAPadPastAThirdOfItsTravel() {
        Desk desk;
        Pad pad;
        for (const auto& [tilt, words] :
             {std::pair(0.32, ""), {0.35, " right"}, {0.3, " right"}, {0.2, ""}, {-1.0, ""}}) {
            pad.tilt(tilt);
            QCOMPARE(desk.words(), words);
        }
        desk.settings.stickThreshold = 0.8;
        pad.tilt(0.7);
        QCOMPARE(desk.words(), "");
    }

    void aStickInTheDeadZoneIsAtRest() {
        Desk desk;
        desk.settings = {.stickThreshold = 0.1, .deadZone = 0.5};
        Pad pad;
        pad.tilt(0.3, 0.3);
        QCOMPARE(desk.words(), "");
        QCOMPARE(desk.next().sticks[0], Point{});
        pad.tilt(0.75);
        QCOMPARE(desk.next().sticks[0], Point(50, 0));
        pad.tilt(0, -1);
        QCOMPARE(desk.next().sticks[0], Point(0, -100));
    }

    void eachControllerKeepsItsPlayer() {
        Desk desk;
        std::optional<Pad> first(std::in_place);
        Pad second;
        second.holdA(true);
        QCOMPARE(desk.words(), " jump");
        desk.settings.players = 4;
        QCOMPARE(desk.words(), " 2:jump");
        first.reset();
        QCOMPARE(desk.words(), " 2:jump");
        first.emplace().tilt(1);
        QCOMPARE(desk.words(), " right 2:jump");
        desk.settings.firstController = 2;
        desk.queue.press("space");
        desk.queue.press("w");
        QCOMPARE(desk.words(), " jump 2:jump 2:right 3:jump");
    }

    void takesHoldEveryKindOfInput() {
        const std::vector<Action> actions = Desk().actions;
        const auto read = [&](const std::string& text) {
            return InputTrack::read(Take(Props<TakeProps>().with("inputs", text)), actions, "take");
        };
        const std::string text =
            "3 jump stick:-100,5 4:right 4:stick:0,1\n1 menu:up menu:accept bind:pad_x pointer:down @3,4\n";
        QCOMPARE(read(text).text(actions), text);
        for (const char* wrong :
             {"1 5:jump", "1 2:", "1 menu:x", "1 bind:", "1 stick:101,0", "1 pointer:up"}) {
            QVERIFY_THROWS_EXCEPTION(Failure, read(wrong));
        }
    }

    void anActionRepeatsAtTheProjectsRate() {
        GameScene scene;
        setInput(scene, {"actions", 2, "repeats"}, true);
        setInput(scene, {"input"}, Record{{"repeat_delay", 0.5}, {"repeat_rate", 6.0}});
        scene.placeScripted("a", {}, R"(local count = 0
            function tick()
                if input.pressed("up", 2) or input.pressed("down") then print(count) end
                count = count + 1
            end)");
        scene.play("55 2:up down\n5\n40 up");
        QCOMPARE(scene.log, "0\n30\n40\n50");
        QCOMPARE(scene.problems, "");
    }

    void scriptsSeeClicksAndDrags() {
        GameScene scene;
        scene.placeScripted("a", {}, R"(function tick()
                if input.pointer_pressed() then print(input.screen_pointer()) end
                if input.pointer_released() then print(input.drag()) end
            end)");
        InputQueue queue;
        Run run(scene.project(), GameStart{}, &queue);
        queue.movePointer({10, 20});
        queue.press("mouse_left");
        run.step();
        queue.movePointer({15, 10});
        queue.release("mouse_left");
        run.step();
        QCOMPARE(run.game().takeOutput().log, (std::vector<std::string>{"10\t20", "5\t-10"}));
        QCOMPARE(run.recording().props->inputs, "1 pointer:down @10,20\n1 @15,10\n");
    }
};

RETAKE_TEST(InputTest)
#include "input_test.moc"
