"""Everyday speech: its idioms, and the words around a clause that change what it means."""
