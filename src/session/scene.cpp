#include "session/scene.h"

namespace hanoi {
namespace {

Call taskAsCall(const Problem& problem) {
    return {.from = problem.start.commonPlace().value_or(kScattered),
            .to = problem.goal.commonPlace().value_or(kScattered),
            .spares = problem.isWhole() ? ~0U : 0U};
}

void frameBlocks(Scene& scene, const Cursor& cursor) {
    scene.roles = cursor.recursion()->root().call;
    // A tower that a page shows on another peg has been moved there, so that is not its source.
    if (scene.roles->from > 0) {
        scene.roles->from = kScattered;
        scene.roles->spares = 0;
    }
    scene.marksCall = cursor.event() == Cursor::Event::Return && !cursor.atEnd();
    if (scene.marksCall)
        scene.roles->last = cursor.callee()->call.last;
}

void giveRoles(Scene& scene, const Problem& problem, const Spot& spot, Framing::Roles roles) {
    using enum Framing::Roles;
    if (roles == None)
        return;
    if (spot.calls && roles == Blocks) {
        frameBlocks(scene, *spot.calls);
    } else if (spot.frame() == nullptr || roles == Task) {
        scene.roles = taskAsCall(problem);
    } else {
        const Cursor::Event event = spot.calls->event();
        scene.roles = spot.frame()->node->call;
        scene.marksCall = roles == MarkedCall;
        if (event == Cursor::Event::Calling && !spot.lookedAt)
            scene.comingRoles = spot.calls->callee()->call;
        scene.handsOverRoles =
            event == Cursor::Event::Call || event == Cursor::Event::Return || spot.lookedAt;
    }
}

std::optional<Move> litMove(const Track& track, const Spot& spot, Framing::Light light) {
    if (light == Framing::Light::Coming && spot.moves < track.length())
        return track.moveAt(track.spotAt(spot.moves + 1));
    const bool justMoved =
        !spot.calls || (spot.calls->event() == Cursor::Event::Move && !spot.lookedAt);
    return light == Framing::Light::Made && justMoved ? track.moveAt(spot) : std::nullopt;
}

} // namespace

Scene sceneAt(const Track& track, const Spot& spot, const Framing& framing) {
    Scene scene = Scene::of(track.problem(), track.positionAt(spot), framing.grip);
    giveRoles(scene, track.problem(), spot, framing.roles);
    scene.spotlight = framing.hinted ? framing.hinted : litMove(track, spot, framing.light);
    scene.showsRoute = framing.showsRoute;
    scene.refusal = framing.refusal ? framing.refusal : track.refusalAt(spot);
    if (scene.refusal && !framing.showsReasons)
        scene.refusal->blockers.clear();
    scene.needed = framing.needed ? framing.needed : track.neededAt(spot);
    scene.isGame = framing.flagsGoal;
    if (framing.flagsGoal)
        scene.flag = track.goal().commonPlace();
    return scene;
}

} // namespace hanoi
