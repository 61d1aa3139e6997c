"""Every game is built from these boards, positions, pictures, words, links and searches."""
