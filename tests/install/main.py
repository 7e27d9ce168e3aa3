"""Runs the tests of this folder on what `run` has installed."""

import sys
import unittest

result = unittest.main(
    module=None, argv=["install", "packages", "job", "ci_page"], exit=False
).result
failed = {getattr(test, "test_case", test) for test, _ in result.failures + result.errors}
print(f"install: {result.testsRun - len(failed)} passed, {len(failed)} failed")
sys.exit(not result.wasSuccessful())
