"""Links, QR codes and snippets for a class."""
