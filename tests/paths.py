from pathlib import Path

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"
"""Other people's test files, which are kept outside the repository. A test that needs one skips without it."""
