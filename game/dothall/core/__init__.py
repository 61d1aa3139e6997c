"""What every game is built from: boards, positions, pictures, words, links and search."""
