"""The rules, as short demos played by the real engine."""
