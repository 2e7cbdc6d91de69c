"""The parts of scripts/paper.py."""
