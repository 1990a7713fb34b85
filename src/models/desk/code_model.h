#pragma once

#include "models/desk/desk_pane.h"
#include "session/track.h"

namespace hanoi {

// The track's program, with the line that the shown frame is at.
class CodeModel : public hanoi::DeskPane {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(QAbstractItemModel* lines READ lines CONSTANT)
    Q_PROPERTY(int lineCount READ lineCount NOTIFY lineCountChanged)
    Q_PROPERTY(int currentLine READ currentLine NOTIFY currentLineChanged)
    Q_PROPERTY(int lastLitLine READ lastLitLine NOTIFY lastLitLineChanged)
    // What that line comes to with the frame's own values, plain and as StyledText.
    Q_PROPERTY(QString workedOut READ workedOut NOTIFY workedOutChanged)
    Q_PROPERTY(QString styledWorkedOut READ styledWorkedOut NOTIFY styledWorkedOutChanged)
    Q_PROPERTY(int roomyColumns READ roomyColumns NOTIFY roomyColumnsChanged)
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
    // One step may take several lines in C.
    int lastLitLine() const { return lastLitLine_; }
    QString workedOut() const { return workedOut_; }
    QString styledWorkedOut() const { return styledWorkedOut_; }
    bool isWords() const { return std::get<CodeForm>(source_) == CodeForm::Words; }

    QString secondOfLit() const {
        return currentLine_ < 0 ? QString() : lines_.rows()[currentLine_].second;
    }
    bool isDoubled() const { return isDoubled_; }
    int columns() const { return columns_; }
    // With room for the arguments beside each call.
    int roomyColumns() const { return roomyColumns_; }

signals:
    void lineCountChanged();
    void currentLineChanged();
    void lastLitLineChanged();
    void workedOutChanged();
    void styledWorkedOutChanged();
    void roomyColumnsChanged();
    void columnsChanged();
    void secondOfLitChanged();
    void isDoubledChanged();
    void isWordsChanged();

protected:
    void refresh() override;

private:
    void readListing();
    void measureCalls(const Node& node, int levels);
    void light(const Spot& spot);

    std::tuple<TrackPtr, CodeForm, Language, Scheme> source_;
    bool isDoubled_ = false;
    Listing listing_;
    int currentLine_ = -1;
    int lastLitLine_ = -1;
    QString workedOut_;
    QString styledWorkedOut_;
    int roomyColumns_ = 1;
    int columns_ = 1; // Of the longest line, with a Chinese character as two.
    RowModel<Line> lines_;
};

} // namespace hanoi
