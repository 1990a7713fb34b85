#pragma once

#include "core/recursion/cursor.h"
#include "layout/ring_layout.h"
#include "print/outcome.h"
#include "text/wording.h"

class QImage;

// These need a QGuiApplication, and may run on any thread.
namespace hanoi {

enum class ExportKind { Board, Tree, Steps, Worksheet };

// `board`, `tree`, `steps` or `worksheet`.
std::optional<ExportKind> exportKindNamed(const QString& name);

struct ExportSubject {
    Problem problem;
    // Any recursion. The board and the tree show its moment; the other kinds, all of its moves.
    Cursor cursor;
    Wording wording;
    Language language = Language::English;
    // What the board shows, where that is not the cursor's position: a game in play.
    std::optional<Position> position = {};
    RingView ringView = RingView::Toy;
    bool mirrored = false;
};

// Why there are too many pages for a PDF, if there are. It is quick, so ask before a file dialog.
std::optional<Phrase> objectionToExport(ExportKind kind, const ExportSubject& subject);
// Writes a PDF, an SVG or a PNG, by the end of the file's name.
Exported exportTo(const QString& path, ExportKind kind, const ExportSubject& subject,
                  const Progress& progress = {});
// What the PNG would hold, for the clipboard. The board and the tree never fail.
Result<QImage, ExportError> exportImage(ExportKind kind, const ExportSubject& subject);

} // namespace hanoi
