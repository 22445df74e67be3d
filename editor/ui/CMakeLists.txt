retake_add_folders(editor/ui common inspector assets palette pixel sprite script tileset importing rules entities level generate world playtest trail takes prover debug trigger export shell)
