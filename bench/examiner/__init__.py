"""The parts of `bench.understanding`. They know the site from outside, and not how it reads."""
