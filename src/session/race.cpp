#include "session/race.h"

namespace hanoi {
namespace {

// Another track's moves without its calls.
class MovesOnly final : public Track {
public:
    explicit MovesOnly(TrackPtr inner) : Track(inner->problem()), inner_(std::move(inner)) {}

    Count length() const override { return inner_->length(); }
    Position positionAt(const Spot& spot) const override { return inner_->positionAt(inner(spot)); }
    std::optional<Move> moveAt(const Spot& spot) const override {
        return inner_->moveAt(inner(spot));
    }
    Remark remarkAt(const Spot& spot, const Wording& wording,
                    Disclosure disclosure) const override {
        return inner_->remarkAt(inner(spot), wording, disclosure);
    }

private:
    Spot inner(const Spot& spot) const { return inner_->spotAt(spot.moves); }

    TrackPtr inner_;
};

} // namespace

Race::Race(Transport& left, Transport& right) : lanes_{&left, &right} {
    connect(&lead_, &Transport::moved, this, [this](Change change) {
        for (Transport* lane : lanes_)
            lane->seek(std::min(lead_.movesMade(), lane->track().length()), change);
    });
}

void Race::begin(bool atEnd) {
    const Transport* longer =
        std::ranges::max(lanes_, {}, [](const Transport* lane) { return lane->track().length(); });
    lead_.load(std::make_shared<MovesOnly>(longer->sharedTrack()),
               {atEnd ? longer->track().length() : 0});
}

} // namespace hanoi
