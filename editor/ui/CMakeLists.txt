retake_add_folders(editor/ui common inspector assets palette pixel sprite importing script tileset rules entities level world playtest debug trigger export shell)
