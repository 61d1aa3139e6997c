"""A problem asks several things in turn about one picture. Most are about tilted squares."""
