#include "editor/core/qt_types.h"
#include "editor/ui/assets/asset_document.h"
#include "editor/ui/assets/documents.h"
#include "editor/ui/assets/picture_view.h"
#include "runtime/render/compositor.h"
#include "runtime/render/font_file.h"
#include "runtime/render/pixel_font.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QLocale>

namespace retake {
namespace {

/// As a game draws it.
QImage specimenOf(const Project& project, const std::string& font) {
    constexpr int margin = 12;
    constexpr int labelWidth = 36;
    constexpr const char* sample = "Sphinx of black quartz, 0123456789";
    DrawList list;
    list.clear();
    Point size{0, margin};
    for (const int pixels : {8, 10, 12, 16, 24, 32}) {
        TextComponent text;
        text.font = font;
        text.fontSize = pixels;
        text.outline = {};
        const TextStyle style = TextStyle::of(project, text);
        const Point line = measureText(sample, style);
        drawText(list, fromQt(tr("%1 px").arg(QString::number(pixels))),
                 {margin, size.y + (line.y - textLineHeight) / 2}, {Color{0xff8a90a6}});
        drawText(list, sample, {margin + labelWidth, size.y}, style);
        size = {std::max(size.x, line.x + labelWidth + 2 * margin), size.y + line.y + margin};
    }
    Surface surface(size);
    surface.fill(Color{0xff232838});
    Compositor().draw(list, surface);
    return QImage(reinterpret_cast<const uchar*>(surface.pixels()), size.x, size.y, surface.pitch(),
                  QImage::Format_ARGB32_Premultiplied)
        .copy();
}

class FontDocument : public AssetDocument {
public:
    FontDocument(Workbench& workbench, const std::string& name)
        : AssetDocument(workbench, {AssetKind::Font, name}) {
        view_->setObjectName("preview");
        view_->setAdvice(tr("This file is not a TrueType or OpenType font, or it is damaged."));
        body().addWidget(view_);
        setZoomed(view_);
    }

protected:
    void refresh() override {
        if (const Ptr<Font> font = project().get<Font>(key().name); font != shown_) {
            shown_ = font;
            view_->setPicture(fontFault(font).empty() ? specimenOf(project(), key().name) : QImage());
            setSummary({tr("Font"), QLocale::c().formattedDataSize(std::ssize(font->bytes), 1),
                        tr("choose it in a text, a button or a menu")});
        }
    }

private:
    PictureView* view_ = new PictureView;
    Ptr<Font> shown_;
};

} // namespace

Document* makeFontDocument(Workbench& workbench, const std::string& name) {
    return new FontDocument(workbench, name);
}

} // namespace retake
