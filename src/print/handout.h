#pragma once

#include "core/recursion/cursor.h"
#include "print/outcome.h"
#include "text/wording.h"

namespace hanoi {

struct BoardFigure {
    Wording wording; // The variant, and the names of its pegs.
    RulesPtr rules;
    Position position;
    Phrase caption = {};
};

struct TreeFigure {
    Wording wording;
    Cursor cursor;
    Phrase caption = {};
};

// An empty cell is left for a pupil to fill in.
struct TableFigure {
    std::vector<std::vector<Phrase>> rows;
    Phrase caption = {};
    bool headed = true; // Whether the first row is the heading.
};

using Figure = std::variant<BoardFigure, TreeFigure, TableFigure>;

// Whatever is empty is left out. Every text is drawn as it is, with no markup.
struct HandoutSection {
    Phrase heading; // Without one, it goes on with the section before.
    std::vector<Phrase> paragraphs = {};
    std::vector<Figure> figures = {}; // Boards that follow one another stand side by side.
    Phrase question = {};
    std::vector<Phrase> choices = {}; // Without any, a question gets a line to write on.
    Phrase answer = {};
    Phrase teachersNote = {};
    int minutes = 0;
};

struct Handout {
    Phrase title;
    Phrase subtitle = {};
    std::vector<HandoutSection> sections = {};
};

// Writes A4 pages in the format that the file's name gives, which is best a PDF. It needs a
// QGuiApplication, and may run on any thread.
Exported exportHandout(const QString& path, const Handout& handout, Language language,
                       const Progress& progress = {});

} // namespace hanoi
