#pragma once

#include "models/common/desk_part.h"
#include "models/common/row_model.h"
#include "text/listing.h"

namespace hanoi {

// The method's listing, with the line that has just run.
class CodeModel : public hanoi::DeskPart {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(QAbstractItemModel* lines READ lines CONSTANT)
    Q_PROPERTY(int lineCount READ lineCount NOTIFY changed)
    Q_PROPERTY(int currentLine READ currentLine NOTIFY changed)
    Q_PROPERTY(int columns MEMBER columns_ NOTIFY changed)
    Q_PROPERTY(bool isWords READ isWords NOTIFY changed)

public:
    struct Line {
        QString text;
        int indent;
    };

    CodeModel(Session& session, Preferences& preferences);

    RowModel<Line>* lines() { return &lines_; }
    int lineCount() const { return lines_.rowCount(); }
    // -1 where no line is lit.
    int currentLine() const { return currentLine_; }
    bool isWords() const { return form() == CodeForm::Words; }

protected:
    void refresh(Change change) override;

private:
    CodeForm form() const;

    std::tuple<std::string_view, CodeForm, Language> source_;
    Listing listing_;
    int currentLine_ = -1;
    int columns_ = 1; // Of the longest line, with a Chinese character as two.
    RowModel<Line> lines_;
};

} // namespace hanoi
