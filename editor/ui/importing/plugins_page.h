#pragma once

namespace retake {

class Document;

/// Lists the plugins, with what each does or why it cannot be loaded.
Document* makePluginsPage();

} // namespace retake
