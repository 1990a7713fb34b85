#include "paint/photo.h"
#include "support/plain.h"
#include "support/suite.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QImageWriter>
#include <QPainter>
#include <QRandomGenerator>

using namespace hanoi;

namespace {

QByteArray imageFile(const QImage& image, const char* format) {
    QBuffer file;
    QImageWriter writer(&file, format);
    writer.write(image);
    return file.data();
}

QImage plainImage(QSize size, QColor colour, QImage::Format format = QImage::Format_RGB32) {
    QImage image(size, format);
    image.fill(colour);
    return image;
}

} // namespace

class PhotoTest : public QObject {
    Q_OBJECT

private slots:
    void aLargeOneIsScaledAndASmallOneIsNot() {
        for (const char* format : {"png", "jpeg"}) {
            QCOMPARE(readPhoto(imageFile(plainImage({4000, 1000}, Qt::red), format))->size(),
                     QSize(1920, 480));
            QCOMPARE(readPhoto(imageFile(plainImage({40, 30}, Qt::red), format))->size(),
                     QSize(40, 30));
        }
        QCOMPARE(readPhoto(photoFile(plainImage({9000, 1}, Qt::red)))->size(), QSize(1920, 1));
    }

    void onePhotographedSidewaysStandsUp() {
        QByteArray file = imageFile(plainImage({400, 300}, Qt::red), "jpeg");
        // An Exif block with one tag, which says to turn it by a quarter.
        file.insert(
            2,
            QByteArray::fromHex(
                "ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000"));
        QCOMPARE(readPhoto(file)->size(), QSize(300, 400));
        QVERIFY(!photoFile(*readPhoto(file)).contains("Exif"));
    }

    void aDrawingStaysSharpAndAPhotographSmall() {
        const QByteArray clear =
            photoFile(plainImage({300, 200}, Qt::transparent, QImage::Format_ARGB32));
        QVERIFY(clear.startsWith("\x89PNG"));
        QCOMPARE(readPhoto(clear)->pixelColor(5, 5), QColor(Qt::white));
        QImage noise(800, 600, QImage::Format_RGB32);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(noise.bits()),
                                      noise.sizeInBytes() / 4);
        QVERIFY(photoFile(noise.convertToFormat(QImage::Format_RGB888)).startsWith("\xff\xd8"));
    }

    void whatIsNoPictureOrTooLargeIsRefusedWithItsCause() {
        QVERIFY(english(readPhoto("GIF89a").error()).contains("neither"));
        QVERIFY(english(readPhoto(imageFile(plainImage({90, 90}, Qt::red), "png").left(60)).error())
                    .contains("damaged"));
        QImage vast(6000, 5000, QImage::Format_Mono);
        vast.fill(0);
        QVERIFY(english(readPhoto(imageFile(vast, "png")).error()).contains("6000 × 5000"));
    }

    void itIsPaintedWholeInItsOwnShape() {
        QImage page = plainImage({200, 100}, Qt::white);
        QPainter painter(&page);
        paintPhoto(painter, plainImage({30, 30}, Qt::red), page.size());
        painter.end();
        QCOMPARE(page.pixelColor(52, 2), QColor(Qt::red));
        QCOMPARE(page.pixelColor(48, 50), QColor(Qt::white));
    }
};

HANOI_SUITE(PhotoTest, QGuiApplication)
#include "tst_photo.moc"
