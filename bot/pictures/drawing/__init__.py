"""Drawings that know nothing of questions: a tree, icons, bars and plots, on one kind of sheet."""
