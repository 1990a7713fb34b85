#pragma once

#include "session/change.h"
#include "session/track.h"

#include <QTimer>

namespace hanoi {

// On a track without calls, every stride is one move.
enum class Stride { Move, Line, In, Over, Out };

// A place on a track, and the program's one playback clock. Any other input stops the clock.
class Transport : public QObject {
    Q_OBJECT

public:
    Transport();

    void load(TrackPtr track);
    void load(TrackPtr track, Spot spot, Change change = Change::Jump);
    const Track& track() const { return *track_; }
    const TrackPtr& sharedTrack() const { return track_; }

    const Spot& spot() const { return spot_; }
    const Count& movesMade() const { return spot_.moves; }
    // Empty on a track without calls.
    const std::optional<Cursor>& cursor() const { return spot_.calls; }
    Position position() const { return track_->positionAt(spot_); }
    bool atStart() const { return cursor() ? cursor()->atStart() : movesMade() == 0; }
    bool isFinished() const;

    void step(Stride stride, bool forwards);
    // By the chosen stride. A step by move, line or call chooses that one. Playing goes the same
    // way.
    void advance(bool forwards) { step(grain_, forwards); }
    Stride grain() const { return grain_; }
    void setGrain(Stride grain);
    // A move that the track does not have changes nothing, and gives false.
    bool seek(const Count& move, Change change = Change::Jump);
    void goTo(const Path& path);
    // Shows the frame at this level of the stack until the next step. Nothing is run or taken back.
    void lookAt(int level);
    // Past the last move, to the last return.
    void finish();

    bool isPlaying() const { return clock_.isActive(); }
    // From the end it starts again. It stops after `lastMove`, if that is given.
    void play(std::optional<Count> lastMove = {});
    // The same, but what is shown now stays for one interval first.
    void playAfterWaiting(std::optional<Count> lastMove = {});
    void pause();
    void togglePlaying() { isPlaying() ? pause() : play(); }

    // The pace follows the track's kind of board and the user's choices...
    void setSpeed(double speed, bool slowMotion);
    // ...unless it is held at one step in so many milliseconds. 0 lets it go.
    void holdPace(int milliseconds);
    int interval() const;
    // How long a piece is seen to travel, in a step of the track and in a move made by hand.
    int flightTime() const;
    int handFlightTime() const;

signals:
    void moved(hanoi::Change change);
    void playingChanged();
    void grainChanged();

private:
    bool isSlow() const { return slowMotion_ && track_->problem().board().hasSlowMotion(); }
    Spot spotAfter(Stride stride, bool forwards) const;
    Spot within(const Cursor& cursor) const;
    void arrive(Spot spot, Change change);
    void keepPace();
    void tick();

    TrackPtr track_;
    Spot spot_;
    Stride grain_ = Stride::Move;
    std::optional<Count> lastMove_;
    double speed_ = 1;
    bool slowMotion_ = false;
    int heldPace_ = 0;
    QTimer clock_;
};

} // namespace hanoi
