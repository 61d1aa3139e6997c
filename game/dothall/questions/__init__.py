"""Questions about steps: how each kind is dealt, drawn, answered, marked and explained."""
