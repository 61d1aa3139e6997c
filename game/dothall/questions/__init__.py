"""This package deals, draws, marks and explains questions. Each kind has a file in `kinds/`."""
