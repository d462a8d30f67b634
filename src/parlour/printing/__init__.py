"""The boxed games as PDF."""
