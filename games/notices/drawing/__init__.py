"""Turns the SVG of the board into a small PNG, quickly, by keeping what it has drawn before."""
