#include "models/common/actions.h"

namespace hanoi {
namespace {

// Modifiers that a row does not name make no difference, so Ctrl+Z is Z as well.
bool isPressed(const QList<QKeySequence>& keys, const KeyPress& press, bool withModifier) {
    return std::ranges::any_of(keys, [&](const QKeySequence& sequence) {
        const Qt::KeyboardModifiers wanted = sequence[0].keyboardModifiers();
        return sequence[0].key() == press.keys.key() &&
               (wanted != Qt::NoModifier) == withModifier &&
               (press.keys.keyboardModifiers() & wanted) == wanted;
    });
}

QList<QKeySequence> keysIn(const QString& text) {
    return text.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(text);
}

} // namespace

UserAction::UserAction(const Preferences& preferences, ActionRow row)
    : ViewModel(preferences), row_(std::move(row)), keys_(keysIn(row_.keys)),
      keysWhilePresenting_(keysIn(row_.keysWhilePresenting)) {}

void UserAction::trigger() {
    if (!isEnabled())
        return;
    if (row_.run)
        row_.run();
    emit triggered();
}

Actions::Actions(const ViewModel& owner) : ViewModel(owner.preferences()) {
    follow(owner, &ViewModel::updated);
    follow(preferences(), &Preferences::chosen);
}

void Actions::add(ActionRow row) {
    actions_.push_back(new UserAction(preferences(), std::move(row)));
    actions_.back()->setParent(this);
    include(*actions_.back());
}

UserAction* Actions::named(const QString& id) const {
    const auto found =
        std::ranges::find(actions_, id, [](const UserAction* action) { return action->row().id; });
    return found == actions_.end() ? nullptr : *found;
}

bool Actions::press(const KeyPress& press, bool withModifier) {
    // The more particular key comes first: Space while presenting before Space.
    for (const bool presenting : {true, false}) {
        for (UserAction* action : actions_) {
            if ((presenting && !press.whilePresenting) || !action->isOffered())
                continue;
            if (isPressed(action->keys(presenting), press, withModifier)) {
                if (action->repeats() || !press.isAutoRepeat)
                    action->trigger();
                return true;
            }
            if (const auto& takes = action->row().takes;
                takes && !withModifier && !presenting && takes(press))
                return true;
        }
    }
    return false;
}

void Actions::refresh() {
    for (UserAction* action : actions_)
        action->update();
}

} // namespace hanoi
