"""The Length Lab, where two steps are compared by turning one onto the other."""
