retake_tests(content retake_content)
