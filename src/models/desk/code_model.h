#pragma once

#include "models/desk/desk_pane.h"
#include "text/listing.h"

namespace hanoi {

// The method's listing, with the line that has just run.
class CodeModel : public hanoi::DeskPane {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(QAbstractItemModel* lines READ lines CONSTANT)
    Q_PROPERTY(int lineCount READ lineCount NOTIFY lineCountChanged)
    Q_PROPERTY(int currentLine READ currentLine NOTIFY currentLineChanged)
    Q_PROPERTY(int columns READ columns NOTIFY columnsChanged)
    Q_PROPERTY(QString secondOfLit READ secondOfLit NOTIFY secondOfLitChanged)
    Q_PROPERTY(bool isDoubled READ isDoubled NOTIFY isDoubledChanged)
    Q_PROPERTY(bool isWords READ isWords NOTIFY isWordsChanged)

public:
    struct Line {
        QString text;
        QString styled;
        QString second; // The same in the other language, where both are shown.
        int indent;
    };

    explicit CodeModel(Desk& desk);

    RowModel<Line>* lines() { return &lines_; }
    int lineCount() const { return lines_.rowCount(); }
    // -1 where no line is lit.
    int currentLine() const { return currentLine_; }
    bool isWords() const { return std::get<CodeForm>(source_) == CodeForm::Words; }

    QString secondOfLit() const {
        return currentLine_ < 0 ? QString() : lines_.rows()[currentLine_].second;
    }
    bool isDoubled() const { return isDoubled_; }
    int columns() const { return columns_; }

signals:
    void lineCountChanged();
    void currentLineChanged();
    void columnsChanged();
    void secondOfLitChanged();
    void isDoubledChanged();
    void isWordsChanged();

protected:
    void refresh() override;

private:
    void readListing(std::string_view name);

    std::tuple<std::string_view, CodeForm, Language, Scheme> source_;
    bool isDoubled_ = false;
    Listing listing_;
    int currentLine_ = -1;
    int columns_ = 1; // Of the longest line, with a Chinese character as two.
    RowModel<Line> lines_;
};

} // namespace hanoi
