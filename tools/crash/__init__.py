"""Kill a server again and again under load, and check what it kept: python -m tools.crash --help"""
