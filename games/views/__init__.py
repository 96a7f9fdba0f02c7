"""Pages. They call services and selectors, and decide nothing themselves."""
