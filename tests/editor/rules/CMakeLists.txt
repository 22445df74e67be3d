retake_tests(rules retake_ui_rules)
