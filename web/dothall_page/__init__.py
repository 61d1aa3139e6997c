"""The page. Only `platform.browser` and the shell's listener touch the DOM; the rest runs anywhere.

docs/developers/design.md has a glossary, the layers, and the path of one tap.
"""
