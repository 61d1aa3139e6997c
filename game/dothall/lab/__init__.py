"""The Length Lab compares two steps by turning one onto the other."""
