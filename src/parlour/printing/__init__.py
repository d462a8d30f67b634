"""The boxed games as PDF. Each game keeps its own template."""
