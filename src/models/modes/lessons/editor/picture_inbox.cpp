#include "models/modes/lessons/editor/picture_inbox.h"

#include "files/file_names.h"
#include "files/whole_file.h"
#include "paint/photo.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace hanoi {

PictureInbox::PictureInbox(Complaint complain)
    : complain_(std::move(complain)), worker_(complain_) {}

bool PictureInbox::clipboardHasOne() {
    const QMimeData* held = QGuiApplication::clipboard()->mimeData();
    return held != nullptr && (held->hasImage() || held->urls().value(0).isLocalFile());
}

void PictureInbox::open(const QUrl& url, const Taker& take) {
    if (!url.isLocalFile()) {
        complain_(Phrase::tr("That picture is not on this computer. Copy it, and paste it here."));
        return;
    }
    worker_.start([this, path = url.toLocalFile(), take](const Progress&) -> Worker::Finish {
        const auto bytes = readWhole(path, kMostPhotoMegabytes);
        const auto photo = bytes ? readPhoto(*bytes) : Result<QImage, Phrase>(bytes.error());
        if (photo)
            return [take, file = photoFile(*photo, isJpeg(*bytes))] { take(file); };
        return [this, why = Phrase::tr("The picture %1 cannot be used.")
                                .with(shownName(path.section(u'/', -1)))
                                .then(photo.error())] { complain_(why); };
    });
}

void PictureInbox::paste(const Taker& take) {
    const QMimeData* held = QGuiApplication::clipboard()->mimeData();
    // A file manager may put the file's icon beside its name.
    if (held != nullptr && held->urls().value(0).isLocalFile()) {
        open(held->urls().first(), take);
        return;
    }
    const QImage image = QGuiApplication::clipboard()->image();
    if (image.isNull()) {
        complain_(Phrase::tr("The clipboard holds no picture."));
        return;
    }
    worker_.start(
        [image, take](const Progress&) { return [take, file = photoFile(image)] { take(file); }; });
}

} // namespace hanoi
