#pragma once

class QByteArray;

namespace hanoi {

// Where a character shares its glyph with a radical, as 一, 大 and 黄 do, Qt tells the PDF's reader
// that it is the radical, so a search for the word fails. This puts the characters back, in place.
void mendPdfText(QByteArray& pdf);

} // namespace hanoi
