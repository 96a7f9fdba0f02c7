"""Reads what people type. It holds no word of any language: those are in games/languages/."""
