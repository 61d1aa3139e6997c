"""The screens, by area. No area imports another: they meet only through routes and outcomes."""
