#include "models/shell/modes.h"

#include "models/host/notices.h"
#include "session/session.h"

namespace hanoi {
namespace {

// It suits every puzzle, so it is where the window is until it is sent elsewhere.
constexpr auto kFallbackMode = "watch";

} // namespace

Modes::Modes(const Services& services) : ViewModel(services.preferences), services_(services) {
    buttons_.role("mode", &Button::mode)
        .role("title", &Button::title)
        .role("chosen", &Button::chosen)
        .role("offered", &Button::offered);
    for (ModeKind& kind : declaredModes())
        slots_.push_back({std::move(kind)});
    Modes::open(kFallbackMode);
    connect(&services.session, &Session::problemChanged, this,
            [this] { suits(current_->kind) ? update() : open(kFallbackMode); });
}

Modes::Slot* Modes::slotOf(const QString& id) {
    const auto found = std::ranges::find(slots_, id, [](const Slot& slot) { return slot.kind.id; });
    return found == slots_.end() ? nullptr : &*found;
}

Mode& Modes::made(Slot& slot) {
    if (!slot.mode) {
        slot.mode = slot.kind.make(services_);
        follow(*slot.mode, &ViewModel::updated);
    }
    return *slot.mode;
}

Phrase Modes::titleOf(const QString& id) const {
    const auto found = std::ranges::find(slots_, id, [](const Slot& slot) { return slot.kind.id; });
    return found == slots_.end() ? Phrase() : found->kind.title;
}

bool Modes::suits(const ModeKind& kind) const {
    return kind.suits == nullptr || kind.suits(services_.session.problem().puzzle());
}

void Modes::open(const QString& mode) {
    Slot* slot = slotOf(mode);
    if (slot == nullptr || slot == current_ || !suits(slot->kind))
        return;
    Mode* from = current_ != nullptr ? current() : nullptr;
    if (from != nullptr) {
        from->leave();
        from->removeViewer();
    }
    made(*slot).enter(from);
    current_ = slot;
    slot->mode->addViewer();
}

void Modes::choose(const QString& mode) {
    mode == currentId() ? current()->chooseAgain() : open(mode);
}

bool Modes::hand(const QString& mode, const QJsonObject& content) {
    Slot* slot = slotOf(mode);
    const Phrase fault = slot != nullptr ? made(*slot).takeUp(content)
                                         : Phrase::tr("This work was kept by a newer Hanoi Lab.");
    fault.isEmpty() ? open(mode) : services_.notices.notify(fault);
    return fault.isEmpty();
}

void Modes::openFile(const QString& path) {
    const auto claimOf = [&](const Slot& slot) {
        return slot.kind.claimOn != nullptr ? slot.kind.claimOn(path, &slot == current_) : 0;
    };
    made(*std::ranges::max_element(slots_, {}, claimOf)).openFile(path);
}

void Modes::showPuzzle() {
    if (!followsPuzzle())
        open("play");
}

const Modes::Slot* Modes::waiting() const {
    const auto found = std::ranges::find_if(slots_, [this](const Slot& slot) {
        return slot.mode && &slot != current_ && !slot.mode->wayBack().isEmpty();
    });
    return found == slots_.end() ? nullptr : &*found;
}

QString Modes::wayBack() const {
    return waiting() != nullptr ? label(waiting()->mode->wayBack()) : QString();
}

void Modes::goBack() {
    if (waiting() != nullptr)
        open(waiting()->kind.id);
}

void Modes::refresh() {
    std::vector<Button> buttons;
    buttons.reserve(slots_.size());
    for (const Slot& slot : slots_)
        buttons.push_back({slot.kind.id, label(slot.kind.title),
                           &slot == current_ || slot.kind.id == current_->kind.halfOf,
                           suits(slot.kind) && slot.kind.halfOf.isEmpty()});
    buttons_.assign(std::move(buttons));
}

} // namespace hanoi
