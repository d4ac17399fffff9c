"""Tells the grader of each test of pytest or unittest, as it starts and as it ends."""
