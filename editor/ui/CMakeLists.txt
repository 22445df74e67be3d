retake_add_folders(editor/ui common inspector assets script tileset rules entities level world playtest debug trigger export shell)
