#pragma once

#include "text/phrase.h"

#include <QObject>

namespace hanoi {

// In a namespace of its own, so that QML can name these very values.
namespace tones {
Q_NAMESPACE
enum Tone { Neutral, Good, Warning };
Q_ENUM_NS(Tone)
} // namespace tones
using tones::Tone;

// A sentence about a step.
struct Remark {
    Phrase text;
    Tone tone = Tone::Neutral;
};

// What a teacher may hold back while a student works.
struct Disclosure {
    bool judging = true;
    bool reasons = true; // Why a move is refused.
    bool detours = true; // Why a move is a detour, without being asked.
};

} // namespace hanoi
