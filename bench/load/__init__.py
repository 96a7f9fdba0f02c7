"""What each thing that people do costs the site. docs/performance.md has the figures."""
