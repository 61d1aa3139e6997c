"""A position is drawn as plain shapes, which become SVG on the page and PDF on paper."""
