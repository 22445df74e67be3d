#pragma once

#include <QImage>

namespace retake::players {

/// What Explorer shows of a program.
struct ProgramDetails {
    QString title;
    QString version; ///< Its first four numbers are also stored as numbers.
    QString fileName;
    QImage icon; ///< May be null.
};

/// A stripped 64-bit Windows program with a section of resources added, which replace any that it had. Empty
/// when it is no such program.
QByteArray withResources(QByteArray program, const ProgramDetails& details);

} // namespace retake::players
